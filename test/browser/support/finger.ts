/** Real touches, through Chromium's own protocol. They carry their own times, so a busy machine cannot space them out. */
class Finger {
  time = Date.now();

  constructor(page, screen) {
    this.page = page;
    this.screen = screen;
  }

  send(type, points, afterMs = 16) {
    this.time += afterMs;
    const touchPoints = points.map(({ x, y }, id) => ({ x, y, id }));
    return this.screen.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: this.time / 1000 });
  }

  /** Long after the last touch, unless told otherwise. */
  down(point, afterMs = 1000) {
    return this.send("touchStart", [point], afterMs);
  }

  async slide(from, to, steps = 6) {
    for (let step = 1; step <= steps; step++) {
      const between = (axis) => from[axis] + ((to[axis] - from[axis]) * step) / steps;
      await this.send("touchMove", [{ x: between("x"), y: between("y") }]);
    }
  }

  /** Returns once the page has heard of it. */
  async up(afterMs) {
    await this.send("touchEnd", [], afterMs);
    await this.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  }

  async tap(point, afterMs) {
    await this.down(point, afterMs);
    await this.up();
  }

  /** Rests before it lifts, so that nothing glides on. */
  async swipe(from, to) {
    await this.down(from);
    // Chromium holds back a scroll whose time has not yet come.
    await this.page.waitForTimeout(Math.max(0, this.time + 500 - Date.now()));
    await this.slide(from, to);
    await this.up(300);
  }
}

export async function fingerOn(page) {
  return new Finger(page, await page.context().newCDPSession(page));
}

export async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

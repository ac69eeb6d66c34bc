// Every run of the command loads this file, so it holds nothing but the choices of its options.

export const CHART_FORMATS = ["pack", "text", "puzzlink", "pzprv3", "janko", "penpa"] as const;
export const DIGIT_READINGS = ["split", "joined"] as const;
export const BLANK_LINE_READINGS = ["separate", "ignore"] as const;
export const LETTER_READINGS = ["arrows", "numbers"] as const;
export const LINE_READINGS = ["rows", "boards"] as const;

export type ChartFormat = (typeof CHART_FORMATS)[number];

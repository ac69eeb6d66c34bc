/** The id of the JSON script element that holds what the command hands a page. */
export const DATA_ELEMENT_ID = "skerry-data";

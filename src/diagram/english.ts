/** The words that only diagrams have. */
export const OWN_ENGLISH = {
  diagram: 'Board of {columns} columns and {rows} rows',
  'say-gaps': 'Empty columns in each row, from the floor: {gaps}',
  'say-outline': '{type} outline',
  'say-label': 'Label {label}',
  'say-highlight': 'Highlight',
  'say-cross': 'Cross',
  'say-cells': '{count} cells',
};

/** With those that the element has for its games too, since an SVG picture cannot ask it. */
export const ENGLISH = {
  ...OWN_ENGLISH,
  next: 'Next',
  held: 'Held',
  'say-heights': 'Column heights: {heights}',
  'say-piece': '{type} piece',
  'say-columns': 'columns {from} to {to}',
  'say-column': 'column {from}',
  'say-row': 'row {row}',
};

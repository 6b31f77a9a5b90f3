// The panes beside the map, in the order of their tabs.

export const PANES = [];

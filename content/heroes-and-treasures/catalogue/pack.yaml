format: 1
pack:
  id: catalogue
  name: Heroes & Treasures catalogue
  version: "1"
  requires: [armies]
  text: >-
    The blocks that Heroes & Treasures sets are made from. It adds none to any pool: a set does
    that. The magic sword's B3 and the proportions of a set are published. Every other figure
    and ability is this project's own design.

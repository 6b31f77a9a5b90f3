format: 1
pack:
  id: ships
  name: Ships and mixed ground
  text: Wooded peaks, wooded hexsides, and ships that are blocks. The figures are this project's own.
  needs: A unit with the trait `ship`.

terrain:
  wooded_peak: {text: Both mountain and forest., symbol: W, counts_as: [mountain, forest]}

hexsides:
  thicket:
    text: Stops all but woodfolk. A river may run through it.
    symbol: "*"
    effects: stops = true if woodfolk not in block.traits

traits:
  ship: {text: Carries other blocks. At sea they sink with it., includes: [aquatic]}

special_rules:
  shipping:
    text: A ship carries {hold} blocks. A block may `board` one within a hex, and then `land`.
    figures: {hold: 2}
    actions:
      board:
        text: Go aboard a ship in this hex or the next.
        phase: move
        uses: nothing
        when: self.move > 0 and not (self.moved or here.contested or ship in self.traits)
        choose:
          vessel: player.blocks where ship in it.traits and distance(here, it.hex) <= 1
            and count(it.passengers) < hold and not it.hex.contested
        effect: embark(self, vessel)
      land:
        text: Go ashore in this hex or the next, even among enemies. It is the block's move.
        phase: move
        when: self.carrier != none and not here.contested
        choose: {shore: hexes(within=1)}
        effect: emerge(self, shore)

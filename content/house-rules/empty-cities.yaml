format: 1
pack: {id: empty-cities, name: Empty cities turn neutral}

special_rules:
  empty_cities:
    text: A city with no block in it is nobody's, and earns nothing.
    effects: reverts = false

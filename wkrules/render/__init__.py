"""Games as text. Nothing here prints: each part gives lines, which are rich `Text`."""

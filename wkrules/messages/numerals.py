"""Roman numerals, which tell apart the cities of a tile that is used twice."""

_NUMERALS = (
    *((1000, "M"), (900, "CM"), (500, "D"), (400, "CD"), (100, "C"), (90, "XC"), (50, "L")),
    *((40, "XL"), (10, "X"), (9, "IX"), (5, "V"), (4, "IV"), (1, "I")),
)


def roman(number: int) -> str:
    numeral = ""
    for value, letters in _NUMERALS:
        times, number = divmod(number, value)
        numeral += letters * times
    return numeral


def from_roman(numeral: str) -> int | None:
    number, rest = 0, numeral
    for value, letters in _NUMERALS:
        while rest.startswith(letters):
            number, rest = number + value, rest.removeprefix(letters)
    return number if number and roman(number) == numeral else None

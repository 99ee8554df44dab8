"""Numbers written out in English."""

_SMALL = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"  # noqa: E501
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"

NUMBER_WORDS = {word: value for value, word in enumerate(_SMALL.split())}
for _tens, _word in enumerate(_TENS.split(), start=2):
    NUMBER_WORDS[_word] = 10 * _tens
    NUMBER_WORDS |= {f"{_word}-{unit}": 10 * _tens + NUMBER_WORDS[unit] for unit in _SMALL.split()[1:10]}
NUMBER_WORDS["one-hundred"] = 100

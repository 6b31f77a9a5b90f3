"""What to say when a value does not have its shape."""

from typing import Any

from jsonschema import ValidationError

from wkrules.documents.display import quoted
from wkrules.documents.names import did_you_mean, fold, listed
from wkrules.documents.shapes import Shape

_TYPES = {
    "integer": "a whole number",
    "boolean": "true or false",
    "string": "text",
    "array": "a list",
    "object": "a mapping (`key: value`)",
}


def expected(shape: Shape) -> str:
    """What a value of this shape is, as words that follow "must be"."""
    words = shape.get("x-expected") or " or ".join(
        form.get("x-expected") or _form(kind, form) for kind, form in shape.forms.items()
    )
    return str(words)


def explain(error: ValidationError, label: str, shape: Shape, form: Shape) -> tuple[str, str]:
    """The message and hint for an error in the value called `label`, read as one `form`."""
    value: Any = error.instance
    bound: Any = error.validator_value
    match error.validator:
        case "minimum":
            return f"{label} must be at least {bound}, not {value}", ""
        case "maximum":
            return f"{label} must be at most {bound}, not {value}", ""
        case "maxLength":
            return f"{label} has {len(value)} characters, and the limit is {bound}", ""
        case "minLength":
            return f"{label} is too short", f"it needs a length of at least {bound}"
        case "minItems" | "minProperties":
            return f"{label} needs at least {_entries(bound)}, and has {len(value)}", ""
        case "maxItems" | "maxProperties":
            return f"{label} has {_entries(len(value))}, and the limit is {bound}", ""
        case "enum" if len(shape.forms) == 1:
            hint = did_you_mean(str(value), map(str, bound))
            return f"{label} cannot be {quoted(str(value))}", hint
        case "enum" | "pattern" | "type":
            words = form.get("x-expected") if error.validator == "pattern" else None
            hint = did_you_mean(str(value), form.choices.values())
            return f"{label} must be {words or expected(shape)}, not {quoted(str(value))}", hint
    return f"{label} is not valid here", form.get("description", "")


def about_key(form: Shape, key: str) -> str:
    """A hint that says what belongs under a fixed key."""
    if fold(key) not in form.properties:
        return ""
    shape = form.properties[fold(key)][1]
    description = shape.get("description")
    return f"`{key}`: {description}" if description else f"`{key}` is {expected(shape)}"


def _form(kind: str, form: Shape) -> str:
    if kind == "string" and form.choices:
        return f"one of {listed(list(form.choices.values()))}"
    if kind == "string" and form.get("pattern"):
        return f"text that matches `{form.get('pattern')}`"
    return _TYPES.get(kind, kind)


def _entries(count: int) -> str:
    return "1 entry" if count == 1 else f"{count} entries"

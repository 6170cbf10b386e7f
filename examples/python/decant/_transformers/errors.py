from decant._core import Error


def error(code: str, message: str) -> Error:
    raised = Error(message)
    raised.code = code
    return raised


def unsupported(what: str) -> Error:
    return error("unsupported", f"decant.generate does not support {what}")

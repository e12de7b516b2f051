"""The moves of the first lesson, up to its last step."""

LESSON = ["6h+7s", "Kd", "turn", "turn", "5c+8d", "undo", "5c+8d", "Ah+Qs"]

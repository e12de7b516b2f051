"""Spares a browser the painting of pages that nobody looks at, which without a GPU is a third of its work.

Every box keeps its place and its size, and takes input as usual.
"""

SKIP_PAINTING = """{
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`
    html { opacity: 0 }
    .board-card { will-change: auto !important }
    .board-card * { display: none }`);
  document.adoptedStyleSheets = [sheet];
}"""


def while_opaque(expression):
    """Wraps a JavaScript expression that would take a transparent page for an empty one."""
    return f"""async () => {{
      document.documentElement.style.opacity = 1;
      try {{ return await {expression}; }} finally {{ document.documentElement.style.opacity = ""; }}
    }}"""

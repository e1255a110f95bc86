"""make-help.py CMARK SOURCE OUTPUT DEPFILE turns the Markdown pages into one flat folder of web pages."""

import collections
import html
import pathlib
import re
import shutil
import string
import subprocess
import sys
import urllib.parse

HERE = pathlib.Path(__file__).resolve().parent
CONTENTS = "index.html"
KEPT_SUFFIXES = {".css", ".jpg", ".png", ".svg"}
HEADING = re.compile(r"<h([1-6])>(.*?)</h\1>")
LINK = re.compile(r'(<a href|<img src)="([^"]*)"')


def strip_tags(markup):
    return re.sub(r"<[^>]*>", "", markup)


def add_anchors(body):
    """Names the headings as GitHub does, so that one link works in both places."""
    uses = collections.Counter()

    def add_anchor(heading):
        level, markup = heading.groups()
        name = re.sub(r"[^\w -]", "", html.unescape(strip_tags(markup)).lower()).replace(" ", "-")
        anchor = f"{name}-{uses[name]}" if uses[name] else name
        uses[name] += 1
        return f'<h{level} id="{anchor}">{markup}</h{level}>'

    return HEADING.sub(add_anchor, body)


def name_copy(path):
    if path.name == "README.md":
        return CONTENTS
    if path.suffix == ".md":
        return path.stem + ".html"
    # A browser would download a header or a licence rather than show it.
    return path.name if path.suffix in KEPT_SUFFIXES else path.name + ".txt"


def redirect_links(body, folder, linked):
    """Points links from folder at the copies, and adds the files that they name to linked."""

    def redirect(link):
        address = urllib.parse.urlsplit(html.unescape(link[2]))
        if address.scheme or not address.path:
            return link[0]
        target = (folder / urllib.parse.unquote(address.path)).resolve()
        linked.add(target)
        address = address._replace(path=urllib.parse.quote(name_copy(target)))
        return f'{link[1]}="{html.escape(address.geturl())}"'

    return LINK.sub(redirect, body)


def render(cmark, page, linked):
    command = [cmark, "--extension", "table", "--extension", "strikethrough", "--extension", "autolink", page]
    body = subprocess.run(command, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout
    heading = HEADING.search(body)
    return string.Template((HERE / "page.html").read_text(encoding="utf-8")).substitute(
        title=strip_tags(heading[2]) if heading else html.escape(page.stem),
        body=redirect_links(add_anchors(body), page.parent, linked),
    )


def write_depfile(depfile, output, inputs):
    def escape(path):
        return re.sub(r"[ #]", r"\\\g<0>", str(path)).replace("$", "$$")

    depfile.write_text(f"{escape(output)}: {' '.join(map(escape, inputs))}\n", encoding="utf-8")


def main(cmark, source, output, depfile):
    source = source.resolve()
    pages = [source / "README.md", source / "CHANGELOG.md", *sorted(source.glob("docs/[!.]*.md"))]
    linked = set()

    if output.exists():
        shutil.rmtree(output)
    output.mkdir()
    for page in pages:
        (output / name_copy(page)).write_text(render(cmark, page, linked), encoding="utf-8")

    # A broken link fails a test, not the build.
    copied = [HERE / "style.css", *sorted(path for path in linked if path.suffix != ".md" and path.is_file())]
    for path in copied:
        shutil.copyfile(path, output / name_copy(path))

    # The folder's own date changes when a page is added, so no list of pages is kept.
    write_depfile(depfile, output, [source / "docs", HERE / "page.html", *pages, *copied])


if __name__ == "__main__":
    main(*map(pathlib.Path, sys.argv[1:]))

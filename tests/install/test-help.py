"""test-help.py FOLDER checks that each link of the built manual leads somewhere, and that each page is listed."""

import html.parser
import pathlib
import sys
import urllib.parse


class Page(html.parser.HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.anchors = set()
        self.links = []
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        for name, value in attributes:
            if name == "id":
                self.anchors.add(value)
            elif name in ("href", "src"):
                self.links.append(urllib.parse.urlsplit(urllib.parse.unquote(value)))


def find_broken_links(folder, pages):
    for name, page in pages.items():
        for link in page.links:
            target = link.path or name
            if link.scheme:
                continue
            if not (folder / target).is_file():
                yield f"{name} links to {target}, which is missing"
            elif link.fragment and target in pages and link.fragment not in pages[target].anchors:
                yield f"{name} links to {target}#{link.fragment}, which is no heading"


def find_unlisted_pages(pages):
    listed = {link.path for link in pages["index.html"].links}
    return (f"README.md does not link to {name}" for name in pages if name not in listed)


def main(folder):
    pages = {path.name: Page(path) for path in sorted(folder.glob("*.html"))}
    results = {"links": list(find_broken_links(folder, pages)), "contents": list(find_unlisted_pages(pages))}

    print(f"1..{len(results)}")
    for number, (name, problems) in enumerate(results.items(), 1):
        for problem in problems:
            print(problem, file=sys.stderr)
        print(f"{'not ok' if problems else 'ok'} {number} /help/{name}")


if __name__ == "__main__":
    main(pathlib.Path(sys.argv[1]))

"""Reads exports as a NetworkX user would, and prints a line of answers for each.

ask-networkx.py costs FILE...   the cost between every two different places
ask-networkx.py texts FILE...   the first link's name and the first place's, in hexadecimal
"""

import csv
import itertools
import json
import math
import re
import sys

import networkx as nx


def read_node_link(path):
    with open(path, encoding="utf-8") as file:
        data = json.load(file)
    # Whichever of the two this NetworkX reads, the other versions get the same.
    assert data["edges"] == data["links"]
    graph = nx.node_link_graph(data)
    assert graph.number_of_edges() == len(data["edges"])
    return graph, graph.graph["places"]


def read_graphml(path):
    graph = nx.read_graphml(path, node_type=int)
    return graph, json.loads(graph.graph["places"])


def read_rows(path):
    with open(path, encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file, strict=True):
            yield {key: re.sub(r"^'(?='*[-=+@])", "", cell) for key, cell in row.items()}


def read_csv(path):
    stem = path.removesuffix(".csv")
    graph = nx.MultiDiGraph()
    graph.add_nodes_from((int(row["id"]), row) for row in read_rows(stem + "-nodes.csv"))
    for row in read_rows(path):
        graph.add_edge(int(row["source"]), int(row["target"]), weight=float(row["weight"]), name=row["name"])
    places = [
        row | {key: json.loads(row[key]) for key in ("access", "closed")}
        for row in read_rows(stem + "-places.csv")
    ]
    return graph, places


def costs(graph, places):
    for start, end in itertools.permutations(places, 2):
        reached = nx.multi_source_dijkstra_path_length(graph, start["access"]) if start["access"] else {}
        doors = [] if end["closed"] else end["access"]
        yield repr(float(min((reached.get(door, math.inf) for door in doors), default=math.inf)))


def texts(graph, places):
    for text in next(iter(graph.edges(data="name")))[2], places[0]["name"]:
        yield text.encode().hex()


READERS = {"json": read_node_link, "graphml": read_graphml, "csv": read_csv}
QUESTIONS = {"costs": costs, "texts": texts}

for name in sys.argv[2:]:
    network, its_places = READERS[name.rpartition(".")[2]](name)
    assert network.is_directed()
    # NetworkX silently makes up the ends of an edge that were never declared.
    assert all("x" in node for node in network.nodes.values())
    print(*QUESTIONS[sys.argv[1]](network, its_places))

"""Stands in for "bq load" and "bq query", on SQLite. A table has a column for each path in its schema."""

import json
import re
import sqlite3
import sys

command, *args = sys.argv[1:]
db = sqlite3.connect(":memory:")
db.execute("ATTACH 'dataset.db' AS DATASET")
db.create_function("JSON_VALUE", 2, lambda text, path: json.loads(text or "{}").get(path[len("$."):]))


def cells(columns, record, prefix=""):
    for column in columns:
        path, value = prefix + column["name"], (record or {}).get(column["name"])
        if column.get("mode") == "REPEATED":
            continue
        if column["type"] == "RECORD":
            yield from cells(column["fields"], value, path + "__")
        else:
            yield path, json.dumps(value) if isinstance(value, dict) else value


if command == "load":
    assert "--source_format=NEWLINE_DELIMITED_JSON" in args and "--replace" not in args
    table, rows, schema = (arg for arg in args if not arg.startswith("--"))
    columns = json.load(open(schema))
    db.execute(f"CREATE TABLE IF NOT EXISTS {table} ({', '.join(path for path, _ in cells(columns, None))})")
    for line in open(rows):
        values = [value for _, value in cells(columns, json.loads(line))]
        db.execute(f"INSERT INTO {table} VALUES ({', '.join('?' * len(values))})", values)
    db.commit()
else:
    assert command == "query" and "--use_legacy_sql=false" in args
    parameters = dict(arg.split("=")[1].split("::") for arg in args if arg.startswith("--parameter="))
    for row in db.execute(re.sub(r"(?<=[a-z])\.(?=[a-z])", "__", sys.stdin.read()), parameters):
        print(*row, sep="\t")

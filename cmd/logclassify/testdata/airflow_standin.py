"""Calls the callback in callback.py as Airflow would, with the context on standard input, and prints its XCom."""

import json
import sys
from types import SimpleNamespace

given = json.load(sys.stdin)
xcoms = given["xcoms"]


class TaskInstance:
    task_id, map_index = "launch", -1

    def xcom_pull(self, task_ids, key, *, map_indexes):
        assert (task_ids, map_indexes) == (self.task_id, self.map_index)
        return xcoms.get(key)

    def xcom_push(self, key, value):
        xcoms[key] = value


callback = {}
with open("callback.py") as source:
    exec(source.read(), callback)
task = json.loads(json.dumps(given["task"]), object_hook=lambda fields: SimpleNamespace(**fields))
callback["attach_diagnosis"]({"task": task, "ti": TaskInstance(), "exception": RuntimeError(given["exception"])})
print(xcoms["diagnosis"])

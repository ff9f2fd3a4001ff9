"""Times the round trip for frames of every size and kind, interleaved: python -m tests.measure_inputs"""

import http.client
import json
import random
from collections import defaultdict
from statistics import median
from time import perf_counter
from urllib.parse import urlsplit

import cv2

from edge_agent.api import Size
from edge_agent.client.local_agent import local_agent
from edge_agent.frames import encode_jpeg
from edge_agent.scenes import make_scene
from tests.helpers import RIG

ROUNDS = 15
ROUTES = ["/health", "/info", "/stats", "/metrics", "/", "/dashboard/latest"]
FORM = b'--cut\r\nContent-Disposition: form-data; name="file"; filename="a.jpg"\r\n\r\n%b\r\n--cut--\r\n'


def requests():
    for size in map(Size.parse, ("320x240", "1280x720", "1752x1064", "3840x2160")):
        pixels = make_scene(5, size).pixels
        yield f"{size} JPEG", "", encode_jpeg(pixels), {}
        yield f"{size} multipart", "", FORM % encode_jpeg(pixels), {"Content-Type": "multipart/form-data; boundary=cut"}
        yield f"{size} PNG", "", cv2.imencode(".png", pixels)[1].tobytes(), {}
        yield f"{size} raw", f"format=bgr&width={size.width}&height={size.height}", pixels.tobytes(), {}
    for weeds in (0, 10, 300):
        yield f"{weeds} weeds, with a plan", "speed_mps=2", encode_jpeg(make_scene(5, weeds=weeds, crops=0).pixels), {}


def main():
    cases, times, replies = list(requests()), defaultdict(list), {}
    with local_agent("--rig", RIG) as agent:
        connection = http.client.HTTPConnection(urlsplit(agent.url).netloc)
        for number in range(ROUNDS):
            for name, query, body, headers in random.Random(number).sample(cases, len(cases)):
                start = perf_counter()
                connection.request("POST", f"/detect?{query}", body, headers)
                replies[name] = json.load(connection.getresponse())
                times[name].append(1000 * (perf_counter() - start))
            for route in ROUTES:
                start = perf_counter()
                connection.request("GET", route)
                (reply := connection.getresponse()).read()
                times[route].append(1000 * (perf_counter() - start))
                assert reply.status == 200, route
    for route in ROUTES:
        print(f"{route:24}{median(times[route]):7.1f} ms")
    for name, *_ in cases:
        reply = replies[name]
        print(f"{name:24}{median(times[name]):7.1f} ms  {len(reply['detections']):3} plants, {reply['timing_ms']}")


if __name__ == "__main__":
    main()

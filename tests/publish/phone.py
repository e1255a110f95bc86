"""Headless Chromium as a phone, worked by touch."""

import json
import os
import pathlib
import shutil
import time

from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By

FLAGS = [
    "--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
    "--disable-component-update", "--disable-sync", "--disable-dev-shm-usage", "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
WIDTH, HEIGHT = 390, 780
SCALE = 1.25  # Finer pixels only make painting without a graphics card slow.

AWAIT_STILLNESS = """
const done = arguments[0];
const { map } = site;
const busy = () => map.camera.animation || map.frameRequest || map.plans.some((plan) => !plan.image.complete);
const check = () => requestAnimationFrame(busy() ? check : () => done());
requestAnimationFrame(check);
"""


def find_program(name):
    path = shutil.which(name)
    if path is None:
        raise SystemExit(f"Bail out! {name} is not on the PATH")
    return path


class Phone:
    def __init__(self):
        options = webdriver.ChromeOptions()
        options.binary_location = find_program("chromium")
        for flag in FLAGS + (["--no-sandbox"] if os.geteuid() == 0 else []):
            options.add_argument(flag)
        options.set_capability("goog:loggingPrefs", {"browser": "WARNING", "performance": "ALL"})
        self.driver = webdriver.Chrome(service=Service(find_program("chromedriver")), options=options)
        self.send("Emulation.setTouchEmulationEnabled", enabled=True, maxTouchPoints=2)
        self.resize(WIDTH, HEIGHT)
        self.prefer("light")

    def send(self, command, **parameters):
        return self.driver.execute_cdp_cmd(command, parameters)

    def resize(self, width, height):
        self.send("Emulation.setDeviceMetricsOverride", width=width, height=height, deviceScaleFactor=SCALE,
                  mobile=True)

    def prefer(self, scheme, motion="reduce"):
        self.send("Emulation.setEmulatedMedia", features=[
            {"name": "prefers-color-scheme", "value": scheme}, {"name": "prefers-reduced-motion", "value": motion},
        ])

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def settle(self):
        self.driver.execute_async_script(AWAIT_STILLNESS)

    def open(self, address):
        """Loads the page afresh, as a scanned sign does."""
        self.driver.get("about:blank")
        self.follow(address)

    def follow(self, address):
        self.driver.get(address)
        self.settle()

    def back(self):
        self.driver.back()
        self.settle()

    def find(self, selector):
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    def read(self, selector):
        return [element.text for element in self.driver.find_elements(By.CSS_SELECTOR, selector)]

    def touch(self, kind, *points, **when):
        self.send("Input.dispatchTouchEvent", type=kind, touchPoints=[{"x": x, "y": y} for x, y in points], **when)

    def drag(self, *frames):
        """Each frame has a point for each finger. They rest before they lift: a flick would swallow the next tap."""
        earlier = time.time() - 0.3
        self.touch("touchStart", *frames[0], timestamp=earlier)
        for frame in frames[1:]:
            self.touch("touchMove", *frame, timestamp=earlier)
        self.touch("touchEnd")
        self.settle()

    def tap_at(self, point, count=1):
        """The taps carry their own times, so that a busy machine cannot change what they mean."""
        now = time.time()
        for _ in range(count):
            self.touch("touchStart", point, timestamp=now)
            self.touch("touchEnd", timestamp=now)
        self.settle()

    def tap(self, selector, text=""):
        element = next(found for found in self.driver.find_elements(By.CSS_SELECTOR, selector) if text in found.text)
        self.tap_at(self.find_middle(element))

    def find_middle(self, element):
        return self.run("""
            arguments[0].scrollIntoView({ block: "nearest" });
            return Object.values(centreOf(arguments[0].getBoundingClientRect()));""", element)

    def type(self, text):
        self.driver.switch_to.active_element.send_keys(text)
        self.settle()

    def locate(self, name):
        """Where a place is on the screen."""
        return self.run("""
            const place = content.places.find(({ name }) => name === arguments[0]);
            return Object.values(site.map.camera.toScreen(place));""", name)

    def get_colour(self, point):
        """The colour of the map at a point. The browser forbids this if a picture was read from disk."""
        return self.run("""
            const [x, y] = arguments[0].map((value) => value * devicePixelRatio);
            const [red, green, blue] = site.map.pen.context.getImageData(x, y, 1, 1).data;
            return [red, green, blue];""", point)

    def list_accessible(self):
        """The roles and names that a screen reader is given."""
        return [(node["role"]["value"], node.get("name", {}).get("value", ""))
                for node in self.send("Accessibility.getFullAXTree")["nodes"] if not node["ignored"]]

    def take_requests(self):
        events = (json.loads(entry["message"])["message"] for entry in self.driver.get_log("performance"))
        return [event["params"]["request"]["url"] for event in events if event["method"] == "Network.requestWillBeSent"]

    def take_complaints(self):
        return [entry["message"] for entry in self.driver.get_log("browser") if entry["level"] == "SEVERE"]

    def photograph(self, name):
        """Keeps a screenshot if WF_SCREENSHOTS names a folder."""
        if "WF_SCREENSHOTS" in os.environ:
            self.driver.save_screenshot(str(pathlib.Path(os.environ["WF_SCREENSHOTS"], f"{name}.png")))

"""One way to drive Chromium, Firefox and WebKit. Playwright has the first two, and Selenium the last."""

import contextlib
import os
import shutil
import subprocess
import time

import pytest
from selenium import webdriver
from selenium.common.exceptions import WebDriverException

PATIENCE_SECONDS = 120
MODE = "document.body?.dataset.mode"


class Engine:
    """Acts in the game's frame, if the page has one."""

    def until(self, expression):
        """The value of some JavaScript, once it is true."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not (value := self.value(expression)):
            assert time.monotonic() < deadline, f"{expression}: {self.value('document.body.innerText')}"
            time.sleep(0.03)
        return value

    def click(self, selector):
        # Playwright's mouse does not reach into a frame from another site in Firefox.
        self.until(f"document.querySelector({selector!r}) !== null")
        self.value(f"document.querySelector({selector!r}).click()")

    @property
    def mode(self):
        return self.until(f"{MODE} !== 'loading' && {MODE}")

    def texts(self, test_id):
        return self.value(
            f"[...document.querySelectorAll('[data-testid={test_id}]')].map((e) => e.textContent)"
        )


class PlaywrightEngine(Engine):
    def __init__(self, page):
        self.page = page

    def open(self, url):
        self.page.goto(url)
        frame = self.page.query_selector("body > iframe")
        self.frame = frame.content_frame() if frame else self.page.main_frame

    def value(self, expression):
        return self.frame.evaluate(f"() => {expression}")


class WebKitEngine(Engine):
    def __init__(self, driver):
        self.driver = driver

    def open(self, url):
        self.driver.get(url)
        for frame in self.driver.find_elements("css selector", "body > iframe"):
            self.driver.switch_to.frame(frame)

    def value(self, expression):
        return self.driver.execute_script(f"return {expression}")


@contextlib.contextmanager
def webkit(home, *, apart=False):
    """Safari's engine, in WebKitGTK's own small browser, on a screen that nobody sees.

    If it is `apart`, it has a process group of its own.
    """
    if not (shutil.which("WebKitWebDriver") and shutil.which("Xvfb")):
        pytest.skip("WebKitWebDriver and Xvfb are not installed")
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x800x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as screen:
        try:
            environment = os.environ | {"DISPLAY": f":{screen.stdout.readline().strip()}", "HOME": str(home)}
            service = webdriver.WebKitGTKService(
                shutil.which("WebKitWebDriver"), env=environment, popen_kw={"start_new_session": apart}
            )
            driver = webdriver.WebKitGTK(options=webdriver.WebKitGTKOptions(), service=service)
            try:
                yield WebKitEngine(driver)
            finally:
                with contextlib.suppress(WebDriverException):
                    driver.quit()
        finally:
            screen.terminate()

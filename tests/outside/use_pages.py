"""Opens the three kinds of page in headless Chromium, and uses their search, filter and theme."""

import os
import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
PAGES = {"r.html": "token-cue", "score.html": "other", "diff.html": "reworded"}

with sync_playwright() as playwright:
    chromium = shutil.which("chromium")
    browser = playwright.chromium.launch(executable_path=chromium, args=QUIET, chromium_sandbox=os.getuid() != 0)
    for file, kind in PAGES.items():
        page, faults, address = browser.new_page(), [], Path(file).resolve().as_uri()
        page.on("console", lambda message, faults=faults: faults.append(message.text))
        for event in ("pageerror", "dialog"):
            page.on(event, lambda fault, faults=faults: faults.append(fault))
        page.on("request", lambda request, faults=faults: faults.append(request.url))
        page.goto(address)
        assert page.locator("script").count() == 1 and page.locator("img, a").count() == 0
        assert "<script>alert(1)</script>" in page.inner_text("main")

        entries = page.locator(".entry:visible")
        page.select_option("#kind", kind)
        assert set(entries.evaluate_all("all => all.map(each => each.dataset.kind)")) == {kind}
        assert entries.count() < page.locator(".entry").count()
        page.select_option("#kind", "")
        page.fill("#search", "ALERT(1)")
        assert entries.count() > 0 and all("alert(1)" in text for text in entries.all_inner_texts())
        page.fill("#search", "no such words")
        assert entries.count() == 0 and page.is_visible("#nothing")
        page.fill("#search", "")

        light = page.evaluate("getComputedStyle(document.body).backgroundColor")
        page.click("#theme")
        assert page.evaluate("getComputedStyle(document.body).backgroundColor") != light
        page.set_viewport_size({"width": 360, "height": 700})
        assert page.evaluate("document.documentElement.scrollWidth") <= 360
        assert faults == [address], faults
print(f"{len(PAGES)} pages work")

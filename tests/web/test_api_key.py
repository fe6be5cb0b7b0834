import pytest
from playwright.sync_api import expect

from tests.report.browser import violations

KEY = "desk-key-0123456789ab"


@pytest.fixture(scope="module")
def settings():
    return {"api_keys": f"desk:{KEY}"}


def test_the_page_asks_for_a_key_until_it_is_right_and_then_runs_the_example(tab):
    page, requested = tab.page, []
    page.on("request", lambda request: requested.append(request.url))
    field = page.get_by_role("dialog").get_by_label("API key")
    field.fill("wrong")
    field.press("Enter")
    expect(page.get_by_role("dialog")).to_contain_text("That key was not accepted.")
    assert violations(page) == []
    field.fill(KEY)
    field.press("Enter")

    page.get_by_role("button", name="Try the example").click()
    expect(page.frame_locator("iframe").locator("#findings li").first).to_be_visible()
    assert not any(KEY in url for url in requested)
    assert all("401" in error for error in tab.errors)

    page.get_by_role("button", name="Forget the API key").click()
    expect(page.get_by_role("dialog")).to_be_visible()

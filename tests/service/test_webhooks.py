"""Webhooks, in both modes."""

import pytest
from standardwebhooks import Webhook

from tests.service.articles import small
from tests.service.receiver import SECRET
from tests.service.servers import eventually


def settled(client, path):
    eventually(lambda: client.job(path)["webhook"]["status"] != "pending")
    return client.job(path)["webhook"]


def test_a_signed_message_is_retried_and_follows_no_redirect(alice, receiver):
    receiver.script = [500, 307]
    path = alice.submit(small(webhook="desk"))
    assert settled(alice, path) == {"name": "desk", "status": "delivered", "attempts": 3}
    assert {message["path"] for message in receiver.received} == {"/desk"}
    messages = receiver.about(path)
    assert len({message["headers"]["webhook-id"] for message in messages}) == 1
    for message in messages:
        payload = Webhook(SECRET).verify(message["body"], message["headers"])
        assert (payload["type"], payload["data"]["location"]) == ("comparison.succeeded", path)


def test_every_ending_is_told_and_410_stops_the_retries(service, alice, receiver):
    receiver.status = 410
    with service.frozen():
        path = alice.submit(small(webhook="desk"))
        alice.post(f"{path}/cancel")
    assert settled(alice, path) == {"name": "desk", "status": "failed", "attempts": 1}
    assert b"comparison.cancelled" in receiver.about(path)[0]["body"]


@pytest.mark.parametrize("name", ["unlisted", "private", "URL"])
def test_only_listed_destinations_can_be_named(alice, receiver, name):
    answer = alice.post("/v1/comparisons", json=small(webhook=name.replace("URL", receiver.url)))
    assert answer.status_code == 422
    assert answer.json()["detail"].startswith("webhook: ")


def test_a_destination_may_be_for_one_owner(bob, receiver):
    assert settled(bob, bob.submit(small(webhook="private")))["status"] == "delivered"

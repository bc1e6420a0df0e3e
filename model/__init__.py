"""The game, with no interface. The names exported here are offered to other programs, and are kept."""

from model.autoplay import next_command
from model.campaign import Campaign
from model.commands import Command, Outcome, apply
from model.founding import new_campaign
from model.messages import EscarmoucheError, FileProblem, InvalidCommand, Message, RuleViolation
from model.report import describe, simulate
from model.session import Session
from model.storage.opening import create_campaign, read_campaign

__all__ = [
    "Campaign",
    "Command",
    "EscarmoucheError",
    "FileProblem",
    "InvalidCommand",
    "Message",
    "Outcome",
    "RuleViolation",
    "Session",
    "apply",
    "create_campaign",
    "describe",
    "new_campaign",
    "next_command",
    "read_campaign",
    "simulate",
]

"""The game, with no interface. The names exported here are offered to other programs, and are kept."""

from model.campaign.apply import Outcome, apply
from model.campaign.autoplay import next_command
from model.campaign.new import new_campaign
from model.core.command import Command
from model.core.messages import EscarmoucheError, FileProblem, InvalidCommand, Message, RuleViolation
from model.core.state import Campaign
from model.report import describe, simulate
from model.storage.campaign_file import create_campaign, read_campaign
from model.storage.session import Session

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

"""Says which blocks of a schematic or a save will pop off or fall, and why."""

from horizon.audit.page import render_page
from horizon.audit.report import Change, Finding, Report, Totals, Uncertain, Unknown
from horizon.audit.running import audit

__all__ = ["Change", "Finding", "Report", "Totals", "Uncertain", "Unknown", "audit", "render_page"]

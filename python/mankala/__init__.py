"""Mancala (Kalah) under any house rules, with strong opponents and exact values.

Pits are numbered from 1, and a value is the final lead, in stones, of the player to move.
"""

from ._learning import Dataset, Grade, Mistake, dataset, grade
from ._native import LEVELS, RULES, VERSION, Batch, Position, Record, read_records, set_language
from ._review import Account, Review, ReviewedMove, Summary, Why, review
from ._solving import Proof, Worth, choose, solve

__version__ = VERSION

__all__ = [
    "LEVELS",
    "RULES",
    "Account",
    "Batch",
    "Dataset",
    "Grade",
    "Mistake",
    "Position",
    "Proof",
    "Record",
    "Review",
    "ReviewedMove",
    "Summary",
    "Why",
    "Worth",
    "choose",
    "dataset",
    "grade",
    "read_records",
    "review",
    "set_language",
    "solve",
]

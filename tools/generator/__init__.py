"""Writes the headers, lists and pages that follow from catalogue/."""

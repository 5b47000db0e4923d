"""Timings, which are not tests. Run them with: python -m benchmarks [ROW ...]"""

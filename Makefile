PYTHON ?= python3
ifeq ($(OS),Windows_NT)
BIN := Scripts
else
BIN := bin
endif
DEV := .venv/$(BIN)

.PHONY: demo desk test test-browsers lint site pictures

demo: .venv-demo/installed
	.venv-demo/$(BIN)/joustpress run tourneys/leaderboard.yaml --out demo
	.venv-demo/$(BIN)/joustpress verify demo

# The desk with nothing installed, in dist/desk. It needs Node.js.
desk: .venv-demo/installed
	.venv-demo/$(BIN)/python -m browser_desk

# Many tests start the command, which is slow where Python is told not to keep what it compiles.
test: .venv/installed
	$(DEV)/python -m compileall -q joustpress
	$(DEV)/python -m pytest -q -n auto --dist worksteal --ignore tests/browser

# A file's tests share their browsers, so each file stays with one worker. A driver sometimes stalls,
# WebKit's above all, so a test that times out gets two more tries. A failed assertion gets none.
test-browsers: .venv/installed
	$(DEV)/python -m browser_desk
	$(DEV)/python -m pytest -q -n auto --dist loadfile tests/browser --timeout 360 \
		--reruns 2 --only-rerun 'Timeout|WebDriverException|SessionNotCreated|InvalidSessionId'

lint: .venv/installed
	$(DEV)/ruff check .
	$(DEV)/ruff format --check .
	$(DEV)/mypy
	$(DEV)/lint-imports

# Everything that is made from the code and kept in the repository.
site: .venv/installed
	$(DEV)/joustpress run tourneys/leaderboard.yaml --out site
	$(DEV)/python -m tests.regenerate

# The manual's pictures. This needs Chromium.
pictures: .venv/installed
	$(DEV)/python -m tests.pictures

.venv-demo/installed: pyproject.toml
	$(PYTHON) -m venv .venv-demo
	.venv-demo/$(BIN)/python -m pip install --quiet --editable .
	touch $@

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(DEV)/python -m pip install --quiet --editable ".[dev]"
	touch $@

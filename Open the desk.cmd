@echo off
rem Double-click this on Windows. The first time, it installs joustpress into .venv-desk beside it.
setlocal
title joustpress
pushd "%~dp0"
if not exist pyproject.toml goto unpack
if exist .venv-desk\installed goto open

set "python=py -3"
set "new_enough=import sys; sys.exit(sys.version_info < (3, 11))"
%python% -c "%new_enough%" >nul 2>nul || set "python=python"
%python% -c "%new_enough%" >nul 2>nul || goto get_python
echo Setting up. This happens only once, needs the internet, and takes a minute or two.
%python% -m venv --clear .venv-desk || goto failed
.venv-desk\Scripts\python -m pip install --quiet --disable-pip-version-check . || goto failed
type nul >.venv-desk\installed

:open
rem Events are kept outside this folder, so that a new download of joustpress finds them.
set "events=%USERPROFILE%\Documents\joustpress"
if not exist "%events%" mkdir "%events%"
.venv-desk\Scripts\python -m joustpress desk "%events%" || pause
exit /b

:unpack
echo Unpack the whole zip first: right-click it, and choose Extract All. Then double-click this there.
goto stop

:get_python
echo joustpress needs Python 3.11 or newer, which is free: https://www.python.org/downloads/
echo Install it, and then double-click this again.
goto stop

:failed
echo Setting up did not work. Check that you are online, and double-click this again.

:stop
pause
exit /b 1

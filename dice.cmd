@echo off
rem Builds what is missing, then runs Dice. Try: .\dice play
setlocal
set "DICE_MODULE=dice-cli"
set "DICE_PRODUCT=%~dp0dice-cli\target\dice.jar"
if "%~1"=="web" set "DICE_MODULE=dice-web"
if "%~1"=="web" set "DICE_PRODUCT=%~dp0dice-web\target\dice.html"
set "DICE_JAVA=java"
if defined JAVA_HOME set "DICE_JAVA=%JAVA_HOME%\bin\java"
if exist "%DICE_PRODUCT%" goto run

where /q mvn
if errorlevel 1 goto noMaven
>&2 echo Building %DICE_MODULE%; the first time takes a minute...
pushd "%~dp0"
rem Standard input and output belong to the game.
call mvn --batch-mode --quiet -Pquick -pl %DICE_MODULE% -am package <nul 1>&2
set "DICE_BUILD=%ERRORLEVEL%"
popd
if not "%DICE_BUILD%"=="0" exit /b 1

:run
if "%DICE_MODULE%"=="dice-web" goto web
"%DICE_JAVA%" -jar "%DICE_PRODUCT%" %*
exit /b %ERRORLEVEL%

:web
echo "%DICE_PRODUCT%"
start "" "%DICE_PRODUCT%"
exit /b 0

:noMaven
>&2 echo Building Dice needs Maven 3.8 or newer and JDK 17 or newer; install them and try again.
exit /b 1

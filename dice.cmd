@echo off
rem Builds the jar if it is missing, then runs Dice. Try: .\dice play
setlocal
set "DICE_JAR=%~dp0dice-cli\target\dice.jar"
set "DICE_JAVA=java"
if defined JAVA_HOME set "DICE_JAVA=%JAVA_HOME%\bin\java"
if exist "%DICE_JAR%" goto run

where /q mvn
if errorlevel 1 goto noMaven
>&2 echo Building dice-cli; the first time takes a minute...
pushd "%~dp0"
rem Standard input and output belong to the game.
call mvn --batch-mode --quiet -Pquick -pl dice-cli -am package <nul 1>&2
set "DICE_BUILD=%ERRORLEVEL%"
popd
if not "%DICE_BUILD%"=="0" exit /b 1

:run
"%DICE_JAVA%" -jar "%DICE_JAR%" %*
exit /b %ERRORLEVEL%

:noMaven
>&2 echo Building Dice needs Maven 3.8 or newer and JDK 17 or newer; install them and try again.
exit /b 1

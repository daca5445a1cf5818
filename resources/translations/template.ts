<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" sourcelanguage="en">
<context>
    <name></name>
    <message>
        <location filename="../../qtretro/app/control_panel.py"/>
        <source>Standard</source>
        <comment>colours</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/app/control_panel.py"/>
        <source>Fairway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/app/control_panel.py"/>
        <source>Claret</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/app/control_panel.py"/>
        <source>Harbour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/app/control_panel.py"/>
        <source>Heather</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/app/control_panel.py"/>
        <source>High Contrast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/app/control_panel.py"/>
        <source>As the system</source>
        <extracomment>Follow the language of the computer.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/app/control_panel.py"/>
        <source>{percent} %</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/app/crash_log.py"/>
        <source>The details are in {file}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/app/crash_log.py"/>
        <source>The details could not be written to {file}: {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/app/crash_log.py"/>
        <source>Something went wrong inside qtretro ({error}).

Your scores and your game are as they were last saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/app/game_manager.py"/>
        <source>Games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/app/game_manager.py"/>
        <source>Control Panel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/app/game_manager.py"/>
        <source>Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/app/game_manager.py"/>
        <source>{game}:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/app/game_manager.py"/>
        <source>Golf Solitaire is by Charles A. Hardy (1991), and Destroyer for Windows by Don Krafcheck (1992). These are new programs after theirs, and we are not connected with either author.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/app/game_manager.py"/>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/app/transfer.py"/>
        <source>it is over {size} MB, and no file of records is so large</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/app/transfer.py"/>
        <source>game {number} cannot be read ({cause})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/app/transfer.py"/>
        <source>it holds no records</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/app/transfer.py"/>
        <source>it is cut off or damaged at line {line}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/app/transfer.py"/>
        <source>it was not made by Export Records</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/app/transfer.py"/>
        <source>{record} needs a later version of qtretro</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/app/transfer.py"/>
        <source>{record} cannot be read ({cause})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/app/transfer.py"/>
        <location filename="../../qtretro/core/record.py"/>
        <source>&apos;{field}&apos; is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/app/transfer_dialogs.py"/>
        <source>Export Records</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/app/transfer_dialogs.py"/>
        <source>{file} exists already. Replace it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/app/transfer_dialogs.py"/>
        <source>Cannot write {file}: {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/app/transfer_dialogs.py"/>
        <source>Your records and finished games are in {file}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/app/transfer_dialogs.py"/>
        <source>Import Records</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/app/transfer_dialogs.py"/>
        <source>Cannot import {file}: {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/app/transfer_dialogs.py"/>
        <source>Replace your statistics, Top 10s and calendars with those in {file}, and add its finished games to yours?
A copy of your present records will be kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/app/transfer_dialogs.py"/>
        <source>Cannot keep a copy of your records in {folder}: {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/app/transfer_dialogs.py"/>
        <source>The records are imported. Your earlier ones are in {file}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/app/transfer_dialogs.py"/>
        <source>Nothing has been changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/catalog.py"/>
        <source>Golf Solitaire</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/catalog.py"/>
        <location filename="../../qtretro/destroyer/control/network.py"/>
        <source>Destroyer</source>
        <comment>game</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/core/daily.py"/>
        <source>the month {month} holds an impossible day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/core/game.py"/>
        <source>a game has no proper id</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <location filename="../../qtretro/core/history.py"/>
        <source>There is no move {move} in a game of {n} move|There is no move {move} in a game of {n} moves</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <location filename="../../qtretro/core/preferences.py"/>
        <source>the zoom is not between 1 and {most}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/core/preferences.py"/>
        <source>the volume is not between 0 and 100</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/core/preferences.py"/>
        <source>the Control Panel settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/core/record.py"/>
        <source>it has no version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/core/record.py"/>
        <source>it needs a later version of qtretro</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/core/record.py"/>
        <source>it is cut off or is not JSON</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/core/record.py"/>
        <source>&apos;{field}&apos; holds the wrong kind of value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/core/record.py"/>
        <source>&apos;{field}&apos; cannot be {value}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/core/record.py"/>
        <source>a count is out of range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/core/scores.py"/>
        <source>A name needs more than spaces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/core/scores.py"/>
        <source>A name cannot hold control characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <location filename="../../qtretro/core/scores.py"/>
        <source>A name has at most {n} character.|A name has at most {n} characters.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <location filename="../../qtretro/core/scores.py"/>
        <location filename="../../qtretro/destroyer/opponents/knavalbattle.py"/>
        <source>Player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/core/scores.py"/>
        <source>the last name used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/battle.py"/>
        <location filename="../../qtretro/destroyer/game.py"/>
        <source>A fleet has no {ship}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/battle.py"/>
        <source>The battle is over, so there is no shot at {cell}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/battle.py"/>
        <source>The shot at {cell} has yet to be answered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/battle.py"/>
        <source>No shot is waiting for its answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/battle.py"/>
        <source>no fleet could give that answer at {cell}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/chart.py"/>
        <source>{cell} is off the grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/chart.py"/>
        <source>{cell} is next to a wreck, so it can only be water</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/chart.py"/>
        <source>{cell} has been fired at already</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/control/chat.py"/>
        <source>a line of chat is too long, or is not text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/control/chat.py"/>
        <source>The line is down, so that was not sent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/control/daily.py"/>
        <source>Battle of the Day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/control/daily.py"/>
        <source>Your battle of {date} is as you left it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/control/daily.py"/>
        <source>Back to the battle that you put aside.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/control/daily.py"/>
        <source>Today&apos;s battle has no result yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/control/daily.py"/>
        <source>Your result of {date} is on the clipboard.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/control/daily.py"/>
        <source>Practice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/control/debrief_boards.py"/>
        <source>Your costliest shots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/control/debrief_words.py"/>
        <source>The Admiral is studying the battle...</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/control/debrief_words.py"/>
        <source>The Admiral would need about {first} and {second}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/control/debrief_words.py"/>
        <source>Debrief: step with the arrow keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/control/debrief_words.py"/>
        <source>The Admiral would sink {player}&apos;s fleet in {shots}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/control/debrief_words.py"/>
        <source>The Admiral would sink that fleet in about {shots}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <location filename="../../qtretro/destroyer/control/debrief_words.py"/>
        <source>{player} fired {n} shot.|{player} fired {n} shots.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <location filename="../../qtretro/destroyer/control/debrief_words.py"/>
        <source>You fired {n} shot.|You fired {n} shots.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/control/debrief_words.py"/>
        <source>none</source>
        <extracomment>In place of a number of wasted shots.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <location filename="../../qtretro/destroyer/control/debrief_words.py"/>
        <source>{player} fired {n} shot, and wasted {wasted}.|{player} fired {n} shots, and wasted {wasted}.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <location filename="../../qtretro/destroyer/control/debrief_words.py"/>
        <source>You fired {n} shot, and wasted {wasted}.|You fired {n} shots, and wasted {wasted}.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/control/debrief_words.py"/>
        <source>{player}&apos;s shot {shot} of {shots}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/control/debrief_words.py"/>
        <source>Your shot {shot} of {shots}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/control/debrief_words.py"/>
        <source>My shot {shot} of {shots}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/control/debrief_words.py"/>
        <source>Chance {chance}%.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/control/debrief_words.py"/>
        <source>Chance {chance}%; {cell} had {best}%.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/control/debrief_words.py"/>
        <source>Wasted: no ship could have been there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/control/debrief_words.py"/>
        <source>That left the ship wounded at {cell} alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/control/debrief_words.py"/>
        <source>That left the wounded {ship} alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/control/debrief_words.py"/>
        <source>A long shot at a wounded ship.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/control/debrief_words.py"/>
        <source>A poor cell to search: ships had less room there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/control/debrief_words.py"/>
        <source>No cell was likelier.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/control/debrief_words.py"/>
        <source>A fair choice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/control/debrief_words.py"/>
        <source>A good choice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/control/debrief_words.py"/>
        <source>No shot was costly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/control/debrief_words.py"/>
        <source>Shot {shot}: no ship could be at {cell}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/control/debrief_words.py"/>
        <source>Shot {shot}: {cell} was a long shot at a wounded ship</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/control/debrief_words.py"/>
        <source>Shot {shot}: {cell} was a poor cell to search</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <location filename="../../qtretro/destroyer/control/debrief_words.py"/>
        <source>Shot {shot}: left the hit at {cell} for {n} shot|Shot {shot}: left the hit at {cell} for {n} shots</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <location filename="../../qtretro/destroyer/control/debrief_words.py"/>
        <source>Shot {shot}: left the wounded {ship} for {n} shot|Shot {shot}: left the wounded {ship} for {n} shots</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/control/ending.py"/>
        <source>A game for two is not ranked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/control/ending.py"/>
        <source>A seeded game is not ranked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/control/ending.py"/>
        <source>You make the Top 10, below the wins without advice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/control/ending.py"/>
        <source>Your score of {score} makes the Top 10!</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <location filename="../../qtretro/destroyer/control/ending.py"/>
        <source>Your win in {n} shot makes the Top 10!|Your win in {n} shots makes the Top 10!</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/control/firing.py"/>
        <source>That grid is yours. Fire at the other one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/control/firing.py"/>
        <source>You have fired at {cell} already. Choose another cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/control/firing.py"/>
        <source>{cell} is next to a wreck, so it is water. Choose another cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/control/firing.py"/>
        <source>To mark a cell, point at it on the enemy&apos;s grid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/control/firing.py"/>
        <source>{cell} is known already, and needs no mark.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/control/keyboard.py"/>
        <source>{text} is not a cell. Cells run from A1 to J10.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/control/meeting.py"/>
        <source>Join a Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/control/meeting.py"/>
        <source>Host a Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/control/meeting.py"/>
        <source>{setting} keeps this program to this machine, so it will not call {address}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/control/network.py"/>
        <source>Your battle with {player} is unfinished. Take it up again?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/control/network.py"/>
        <source>The battle with {player} cannot be taken up again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/control/network.py"/>
        <source>Another copy of the program has taken up this battle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/control/network.py"/>
        <source>The match is over, because the other side broke its rules: {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/control/network.py"/>
        <source>Network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/control/network.py"/>
        <source>The battle does not count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/control/network.py"/>
        <source>{player} has restarted the game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/control/network.py"/>
        <source>a message came before the rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/control/network.py"/>
        <source>{player} has left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/control/new_game.py"/>
        <source>New Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/control/new_game.py"/>
        <source>Rematch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/control/new_game.py"/>
        <source>Resign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/control/new_game.py"/>
        <source>Drop this battle with {player}? It will not count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/control/new_game.py"/>
        <source>Resign? {player} will win this battle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/control/new_game.py"/>
        <source>Give up the battle of the day? Any other try will be practice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/control/new_game.py"/>
        <source>Give up this battle? It will count as a defeat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/control/new_game.py"/>
        <source>Give up this battle?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/control/placing.py"/>
        <source>That click was outside the left grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/control/presenter.py"/>
        <location filename="../../qtretro/destroyer/opponents/computer.py"/>
        <location filename="../../qtretro/destroyer/opponents/remote.py"/>
        <source>Your fleet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/control/presenter.py"/>
        <source>The other player&apos;s fleet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/control/presenter.py"/>
        <source>{skill}, seeded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/control/presenter.py"/>
        <source>{skill}, helped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/daily.py"/>
        <source>Destroyer&apos;s calendar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/daily.py"/>
        <source>the battle that was put aside</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/daily.py"/>
        <source>Today&apos;s battle is done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/daily.py"/>
        <source>Today&apos;s battle is waiting</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <location filename="../../qtretro/destroyer/daily.py"/>
        <source>Today&apos;s battle is done. Streak: {n} day|Today&apos;s battle is done. Streak: {n} days</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <location filename="../../qtretro/destroyer/daily.py"/>
        <source>Today&apos;s battle is waiting. Streak: {n} day|Today&apos;s battle is waiting. Streak: {n} days</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/day_result.py"/>
        <source>The fleet of {date} is sunk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/day_result.py"/>
        <source>The fleet of {date} got away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/day_result.py"/>
        <location filename="../../qtretro/destroyer/dialogs/history.py"/>
        <location filename="../../qtretro/destroyer/view/day_card.py"/>
        <location filename="../../qtretro/shell/game/daily_words.py"/>
        <source>Given up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/day_result.py"/>
        <location filename="../../qtretro/golf/control/daily.py"/>
        <source>Practice: the day&apos;s result stands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/day_result.py"/>
        <source>Your result is on the clipboard.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/day_result.py"/>
        <location filename="../../qtretro/destroyer/dialogs/waiting.py"/>
        <location filename="../../qtretro/shell/game/calendar.py"/>
        <source>On the clipboard: {line}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/debrief.py"/>
        <source>&amp;Pause</source>
        <extracomment>The same hot letter as Play.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/debrief.py"/>
        <location filename="../../qtretro/shell/game/calendar.py"/>
        <source>&amp;Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/hand_over.py"/>
        <source>{player}&apos;s turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/hand_over.py"/>
        <source>{player}, look away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/history.py"/>
        <location filename="../../qtretro/destroyer/opponents/computer.py"/>
        <source>The day&apos;s fleet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/history.py"/>
        <location filename="../../qtretro/destroyer/view/match_messages.py"/>
        <source>Player {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/history.py"/>
        <location filename="../../qtretro/destroyer/dialogs/score.py"/>
        <source>Victory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/history.py"/>
        <location filename="../../qtretro/destroyer/dialogs/score.py"/>
        <source>Defeat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/history.py"/>
        <location filename="../../qtretro/golf/dialogs/history.py"/>
        <source>damaged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/history.py"/>
        <location filename="../../qtretro/destroyer/view/rule_names.py"/>
        <source>Hidden hits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/history.py"/>
        <location filename="../../qtretro/destroyer/dialogs/top10.py"/>
        <location filename="../../qtretro/destroyer/view/rule_names.py"/>
        <source>Fire again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/history.py"/>
        <location filename="../../qtretro/golf/dialogs/history.py"/>
        <source>Da&amp;te</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/history.py"/>
        <source>&amp;Opponent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/history.py"/>
        <location filename="../../qtretro/golf/dialogs/history.py"/>
        <source>R&amp;ules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/history.py"/>
        <source>R&amp;esult</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/history.py"/>
        <source>S&amp;hots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/history.py"/>
        <location filename="../../qtretro/golf/dialogs/history.py"/>
        <source>&amp;Score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/history.py"/>
        <location filename="../../qtretro/golf/dialogs/history.py"/>
        <source>&amp;Marks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/history.py"/>
        <location filename="../../qtretro/destroyer/view/network_messages.py"/>
        <source>unchecked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/history.py"/>
        <location filename="../../qtretro/golf/dialogs/history.py"/>
        <source>&amp;Replay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/history.py"/>
        <source>&amp;Debrief</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/host.py"/>
        <source>Your friend picks your game from a list, or types your address. No stranger gets in unless you agree.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/host.py"/>
        <source>You get a short code to tell your friend. The game goes through the server above, which cannot read it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/host.py"/>
        <source>Your friend plays KDE&apos;s Naval Battle on this network. The game is not encrypted, and the fleets are not checked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/join.py"/>
        <source>Your battle with {name} is unfinished. To play KNavalBattle instead, choose New Game first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/join.py"/>
        <source>Such as 7-harbour-anchor or 192.168.1.5</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <location filename="../../qtretro/destroyer/dialogs/join.py"/>
        <source>{n} game found|{n} games found</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/join.py"/>
        <source>None found yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/join.py"/>
        <source>Pick a game from the list, or type its code or address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/join.py"/>
        <source>{name}, with KNavalBattle, at {address}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/join.py"/>
        <source>{name}, at {address}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/knock.py"/>
        <source>{name} asks to join your game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/knock.py"/>
        <source>From {address}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/knock.py"/>
        <source>Check words: {words}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/knock.py"/>
        <source>This is KNavalBattle. The game is not encrypted or checked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/meeting.py"/>
        <source>The public server has been put back: {url}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/notes.py"/>
        <source>Map of your habits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/notes.py"/>
        <source>Admiral Remembers is off, so I use no notes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/notes.py"/>
        <source>Make the Admiral forget your habits?
The statistics stay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/players.py"/>
        <source>Start the tally between these two again?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/players.py"/>
        <source>New Match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/players.py"/>
        <source>The two players need different names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/players.py"/>
        <source>Their match has not begun.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/rank.py"/>
        <source>Rank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/rank.py"/>
        <source>Mean shots, last {games} games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/rank.py"/>
        <source>Percentage won, last {games} games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/rank.py"/>
        <source>Your rank is {rank}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/rank.py"/>
        <source>Battles against the computer count, unless you take advice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <location filename="../../qtretro/destroyer/dialogs/rank.py"/>
        <source>Under the present rules, your last game comes to {shots} shots.|Under the present rules, your last {n} games come to {shots} shots a fleet.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/rank.py"/>
        <source>There is no higher rank.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <location filename="../../qtretro/destroyer/dialogs/rank.py"/>
        <source>{rank} takes {n} more game, and a mean of {shots} shots or fewer.|{rank} takes {n} more games, and a mean of {shots} shots or fewer.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/rank.py"/>
        <source>{rank} takes a mean of {shots} shots or fewer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/score.py"/>
        <source>{skill} skill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/score.py"/>
        <location filename="../../qtretro/destroyer/view/rule_names.py"/>
        <source>Random hits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/score.py"/>
        <source>Ordered hits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/score.py"/>
        <source>× 1.5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/score.py"/>
        <location filename="../../qtretro/destroyer/dialogs/top10.py"/>
        <location filename="../../qtretro/destroyer/view/day_card.py"/>
        <source>Shots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/score.py"/>
        <source>Ships sunk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/score.py"/>
        <source>{sunk} of {ships}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/score.py"/>
        <location filename="../../qtretro/shell/game/table_reading.py"/>
        <source>{heading}: {value}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/score.py"/>
        <source>{loser} cheated,
so {player} wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/score.py"/>
        <source>{loser} gave up,
so {player} wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/score.py"/>
        <source>You gave up without a shot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <location filename="../../qtretro/destroyer/dialogs/score.py"/>
        <source>You gave up after {n} shot.|You gave up after {n} shots.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <location filename="../../qtretro/destroyer/dialogs/score.py"/>
        <location filename="../../qtretro/destroyer/view/habit_messages.py"/>
        <source>{n} ship|{n} ships</source>
        <extracomment>As in &quot;You sank my fleet in 40 shots, and have 2 ships afloat.&quot;</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <location filename="../../qtretro/destroyer/dialogs/score.py"/>
        <source>{player} won in {n} shot,
and has {ships} afloat.|{player} won in {n} shots,
and has {ships} afloat.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <location filename="../../qtretro/destroyer/dialogs/score.py"/>
        <source>You sank my fleet in {n} shot,
and have {ships} afloat.|You sank my fleet in {n} shots,
and have {ships} afloat.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <location filename="../../qtretro/destroyer/dialogs/score.py"/>
        <source>I sank your fleet in {n} shot,
and have {ships} afloat.|I sank your fleet in {n} shots,
and have {ships} afloat.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/score.py"/>
        <source>At {skill} you have won {won} of {played}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/score.py"/>
        <source>This is your best score!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/score.py"/>
        <source>Your best score is {score}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/score.py"/>
        <source>On this board you have won {won} of {played}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/score.py"/>
        <source>These are your fewest shots!</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <location filename="../../qtretro/destroyer/dialogs/score.py"/>
        <source>Your best is {n} shot.|Your best is {n} shots.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/score.py"/>
        <source>A win with advice sets no record.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/set_up.py"/>
        <source>&amp;1st Boat (1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/set_up.py"/>
        <source>Boat (&amp;1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/statistics.py"/>
        <source>Clear the statistics, and make the Admiral forget your habits?
The Top 10 stays.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/statistics.py"/>
        <source>Empty the &amp;History too, and with it the rank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/statistics.py"/>
        <location filename="../../qtretro/golf/dialogs/statistics.py"/>
        <source>Played</source>
        <comment>games</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/statistics.py"/>
        <location filename="../../qtretro/golf/dialogs/statistics.py"/>
        <location filename="../../qtretro/golf/view/daily_messages.py"/>
        <location filename="../../qtretro/shell/game/daily_words.py"/>
        <source>Won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/statistics.py"/>
        <source>Accuracy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/statistics.py"/>
        <location filename="../../qtretro/destroyer/view/rule_names.py"/>
        <source>1992 rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/statistics.py"/>
        <source>Best score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/statistics.py"/>
        <source>Other rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/statistics.py"/>
        <source>Fewest shots</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <location filename="../../qtretro/destroyer/dialogs/statistics.py"/>
        <source>The Admiral remembers {n} game of yours.|The Admiral remembers {n} games of yours.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/statistics.py"/>
        <source>The Admiral knows nothing of you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/top10.py"/>
        <source>Blind salvo or Fire again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/top10.py"/>
        <location filename="../../qtretro/destroyer/view/rule_names.py"/>
        <source>Salvo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/top10.py"/>
        <location filename="../../qtretro/destroyer/view/rule_names.py"/>
        <source>Blind salvo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/top10.py"/>
        <source>Random</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/top10.py"/>
        <source>My Shot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/top10.py"/>
        <source>Standard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/top10.py"/>
        <location filename="../../qtretro/golf/dialogs/top10.py"/>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/top10.py"/>
        <source>Skill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/top10.py"/>
        <source>Options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/top10.py"/>
        <location filename="../../qtretro/golf/dialogs/top10.py"/>
        <source>Date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/top10.py"/>
        <source>&amp;All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/top10.py"/>
        <source>&amp;Beginner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/top10.py"/>
        <source>&amp;Intermediate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/top10.py"/>
        <source>E&amp;xpert</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/top10.py"/>
        <source>A&amp;dmiral</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/top10.py"/>
        <location filename="../../qtretro/golf/dialogs/top10.py"/>
        <source>Score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/top10.py"/>
        <source>&amp;Other Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/top10.py"/>
        <source>&amp;No touching</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/top10.py"/>
        <source>&amp;Hidden hits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/top10.py"/>
        <source>&amp;Five ships</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/top10.py"/>
        <source>&amp;Ten ships</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/top10.py"/>
        <source>Fo&amp;ur ships</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/top10.py"/>
        <source>Top 10 by Shots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/top10.py"/>
        <source>1992 &amp;Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/variant.py"/>
        <source>The game of 1992: five ships, one shot a turn, and every hit named.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/variant.py"/>
        <source>The game on squared paper: ten ships kept apart, and another shot after each hit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/variant.py"/>
        <source>A small fleet of four ships, and a hit is only a hit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/variant.py"/>
        <source>Five ships, of 5, 4, 3, 3 and 2 cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/variant.py"/>
        <source>Ten ships: one of 4 cells, two of 3, three of 2, and four boats of 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/variant.py"/>
        <source>Four ships, of 4, 3, 2 and 1 cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/variant.py"/>
        <source>Ships may lie side by side, or end to end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/variant.py"/>
        <source>Ships may not touch, even at a corner. The water round a wreck is marked for you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/variant.py"/>
        <source>A hit names the ship, and the fleet panel marks the part it struck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/variant.py"/>
        <source>A hit names the ship, but does not tell which part it struck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/variant.py"/>
        <source>A hit is only a hit. A sinking names the ship and shows where it lay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/variant.py"/>
        <source>One shot a turn, hit or miss.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/variant.py"/>
        <source>One shot for each ship that you have afloat, each answered at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/variant.py"/>
        <source>One shot for each ship that you have afloat. Call them all, then hear the answers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/variant.py"/>
        <source>One shot a turn, and another after each hit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/variant.py"/>
        <source>A game between two players is not scored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/variant.py"/>
        <source>No score or Top 10: wins under these rules are ranked by fewest shots.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/variant.py"/>
        <source>A win counts for the Top 10, with half as much again for Random hits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/variant.py"/>
        <source>These are choices of 1992, so a win is scored and counts for the Top 10.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/dialogs/waiting.py"/>
        <source>It is on the clipboard, to paste for your friend.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/entry.py"/>
        <location filename="../../qtretro/golf/entry.py"/>
        <source>Not played yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/entry.py"/>
        <location filename="../../qtretro/golf/entry.py"/>
        <source>{played} played, {won} won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/entry.py"/>
        <source>{played} played, {won} won, best score {best}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/fleet.py"/>
        <source>This fleet has no {ship}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/fleet.py"/>
        <source>A fleet has only one {ship}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/fleet.py"/>
        <source>Pointing {direction} from {cell}, the {ship} would stick out of the grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/fleet.py"/>
        <source>Pointing {direction}, the {ship} would stick out of the grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/fleet.py"/>
        <source>That is too close to another {ship}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/fleet.py"/>
        <source>The {ship} would lie across the {other} at {cell}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/fleet.py"/>
        <source>The {ship} would touch the {other}, and these rules keep ships apart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/game.py"/>
        <location filename="../../qtretro/destroyer/rank.py"/>
        <source>it has shots but no battle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/game.py"/>
        <source>The battle has started, so no ship can move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/game.py"/>
        <source>The battle has started already</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/game.py"/>
        <source>its fleets were placed under other rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/game.py"/>
        <source>The battle has not started, so there is no shot at {cell}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/game.py"/>
        <source>the Destroyer game in progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/game.py"/>
        <source>the last fleet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/grid.py"/>
        <source>north</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/grid.py"/>
        <source>east</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/grid.py"/>
        <source>south</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/grid.py"/>
        <source>west</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/grid.py"/>
        <source>{text} is not a cell: cells run from A1 to J10</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <location filename="../../qtretro/destroyer/habits.py"/>
        <source>more than {n} game is remembered|more than {n} games are remembered</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/habits.py"/>
        <source>a remembered fleet has no {ship}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/habits.py"/>
        <source>the Admiral&apos;s memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/match.py"/>
        <source>a match is between two players</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/match.py"/>
        <source>the tallies of two players</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/network_options.py"/>
        <source>the network options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/opponents/computer.py"/>
        <source>Computer&apos;s fleet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/opponents/computer.py"/>
        <location filename="../../qtretro/destroyer/view/day_card.py"/>
        <source>Battle of the day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/opponents/knavalbattle.py"/>
        <location filename="../../qtretro/net/by_code.py"/>
        <location filename="../../qtretro/net/direct.py"/>
        <source>The link to the other player was closed, because {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/opponents/knavalbattle.py"/>
        <source>{name} has left, or the connection is lost. To play again, host or join anew.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/opponents/knavalbattle.py"/>
        <source>That game has a fleet or a grid that Destroyer lacks. Try hosting it here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/opponents/knavalbattle.py"/>
        <source>KNavalBattle does not answer at {address}. Check the address, and that it is hosting.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/opponents/knavalbattle_translator.py"/>
        <source>a cell is off the grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/opponents/knavalbattle_translator.py"/>
        <source>I resign, and you have won. Choose Restart Game to play again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/opponents/knavalbattle_translator.py"/>
        <source>a ship was sunk that is not in the fleet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/opponents/knavalbattle_translator.py"/>
        <source>You have sunk my last ship, and won. Choose Restart Game to play again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/opponents/remote.py"/>
        <location filename="../../qtretro/destroyer/opponents/same_screen.py"/>
        <source>{player}&apos;s fleet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/opponents/remote.py"/>
        <source>Not encrypted or checked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/options.py"/>
        <source>the Destroyer options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/protocol.py"/>
        <source>the rules cannot be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/protocol.py"/>
        <source>a message came that has no place here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/protocol.py"/>
        <source>a shot was fired out of turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/protocol.py"/>
        <source>the wrong number of shots was fired</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/protocol.py"/>
        <source>{cell} was fired at twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/protocol.py"/>
        <source>an answer came to a shot that was not fired</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/rank.py"/>
        <source>Ensign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/rank.py"/>
        <source>Lieutenant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/rank.py"/>
        <source>Lieutenant Commander</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/rank.py"/>
        <source>Commander</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/rank.py"/>
        <source>Captain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/rank.py"/>
        <source>Commodore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/rank.py"/>
        <location filename="../../qtretro/destroyer/skill.py"/>
        <source>Admiral</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/report.py"/>
        <source>an answer cannot be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/ships.py"/>
        <source>carrier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/ships.py"/>
        <source>battleship</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/ships.py"/>
        <source>cruiser</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/ships.py"/>
        <source>submarine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/ships.py"/>
        <source>destroyer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/ships.py"/>
        <source>frigate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/ships.py"/>
        <source>corvette</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/ships.py"/>
        <source>boat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/ships.py"/>
        <source>{text} is not a ship, a cell and a direction, as in &apos;cruiser B7 south&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/skill.py"/>
        <source>Beginner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/skill.py"/>
        <source>Intermediate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/skill.py"/>
        <source>Expert</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/stats.py"/>
        <source>it has more wins than games, or more hits than shots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/stats.py"/>
        <source>the Destroyer statistics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/stats.py"/>
        <source>the Destroyer Top 10</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/stats.py"/>
        <source>the Top 10s of Destroyer&apos;s other rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/tickets.py"/>
        <source>a key is damaged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/tickets.py"/>
        <source>the keys of unfinished network battles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/variant.py"/>
        <source>the ships are &apos;five&apos;, &apos;ten&apos; or &apos;four&apos;, not {typed}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/accessibility.py"/>
        <source>{cell}, hidden</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/accessibility.py"/>
        <source>{cell}, {chance} percent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/accessibility.py"/>
        <source>{cell}, pencilled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/accessibility.py"/>
        <source>{cell}, the best shot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/accessibility.py"/>
        <source>{cell}, called</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/accessibility.py"/>
        <source>{cell}, beside a wreck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/accessibility.py"/>
        <source>{cell}, water</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/accessibility.py"/>
        <source>{cell}, sunk, {ship}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/accessibility.py"/>
        <source>{cell}, hit, {ship}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/accessibility.py"/>
        <source>{cell}, hit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/accessibility.py"/>
        <source>{cell}, miss, wasted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/accessibility.py"/>
        <source>{cell}, miss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/accessibility.py"/>
        <source>{ship}, hidden</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/accessibility.py"/>
        <source>{ship}, not placed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/accessibility.py"/>
        <source>{ship}, sunk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/accessibility.py"/>
        <source>{ship}, afloat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/accessibility.py"/>
        <source>{ship}, not hit</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <location filename="../../qtretro/destroyer/view/accessibility.py"/>
        <source>{ship}, hit in part {parts} of {length}|{ship}, hit in parts {parts} of {length}</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/accessibility.py"/>
        <source>Messages</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <location filename="../../qtretro/destroyer/view/daily_messages.py"/>
        <location filename="../../qtretro/destroyer/view/habit_messages.py"/>
        <source>{n} shot|{n} shots</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/daily_messages.py"/>
        <source>Level par ({par})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/daily_messages.py"/>
        <source>{shots} under par ({par})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/daily_messages.py"/>
        <source>{shots} over par ({par})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/daily_messages.py"/>
        <source>The Admiral is setting par...</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/daily_messages.py"/>
        <source>No shot is left to make par</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <location filename="../../qtretro/destroyer/view/daily_messages.py"/>
        <source>{n} shot is left to make par|{n} shots are left to make par</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <location filename="../../qtretro/destroyer/view/daily_messages.py"/>
        <source>Given up after {n} shot|Given up after {n} shots</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <location filename="../../qtretro/destroyer/view/daily_messages.py"/>
        <source>Streak: {n} day|Streak: {n} days</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <location filename="../../qtretro/destroyer/view/daily_messages.py"/>
        <source>Best: {n} day|Best: {n} days</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/daily_messages.py"/>
        <source>You have fought today&apos;s battle.
{result}

Fight it again for practice? The calendar keeps this result.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/daily_messages.py"/>
        <source>Destroyer, {date}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/day_card.py"/>
        <source>Par is {par}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/day_card.py"/>
        <source>Calendar...</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/day_card.py"/>
        <source>Back to Your Battle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/day_card.py"/>
        <source>Everyone has the same fleet today.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/day_card.py"/>
        <source>Par is what the Admiral needs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/day_card.py"/>
        <source>Everyone had the same fleet that day.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/day_card.py"/>
        <location filename="../../qtretro/golf/dialogs/handicap.py"/>
        <location filename="../../qtretro/golf/dialogs/top10.py"/>
        <location filename="../../qtretro/golf/view/scorecard.py"/>
        <source>Par</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/debrief_plot.py"/>
        <source>Expected {shots}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/debrief_plot.py"/>
        <source>Choices {shots}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/debrief_plot.py"/>
        <source>Good luck {shots}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/debrief_plot.py"/>
        <source>Bad luck {shots}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/debrief_plot.py"/>
        <source>Debrief</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/flames.py"/>
        <source>Ca</source>
        <comment>short for carrier</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/flames.py"/>
        <source>Ba</source>
        <comment>short for battleship</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/flames.py"/>
        <source>Cr</source>
        <comment>short for cruiser</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/flames.py"/>
        <source>Su</source>
        <comment>short for submarine</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/flames.py"/>
        <source>De</source>
        <comment>short for destroyer</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/flames.py"/>
        <source>Fr</source>
        <comment>short for frigate</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/flames.py"/>
        <source>Co</source>
        <comment>short for corvette</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/habit_messages.py"/>
        <source>I know nothing of you yet. I take notes on each battle that we finish.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <location filename="../../qtretro/destroyer/view/habit_messages.py"/>
        <source>I have seen {n} fleet of yours, and have no habit to aim by.|I have seen {n} fleets of yours, and have no habit to aim by.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/habit_messages.py"/>
        <source>From my notes: {note}</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <location filename="../../qtretro/destroyer/view/habit_messages.py"/>
        <source>{n} fleet|{n} fleets</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/habit_messages.py"/>
        <source>{count} of your last {ships} touched another, where the rules allowed it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/habit_messages.py"/>
        <source>{count} of your last {ships} touched no other, though the rules allowed it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/habit_messages.py"/>
        <source>A ship lay from {first} to {last} in {count} of your last {fleets}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/habit_messages.py"/>
        <source>{count} of your last {fleets} were the very same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/habit_messages.py"/>
        <source>{count} of your last {ships} lay along an edge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/habit_messages.py"/>
        <source>{count} of your last {ships} reached an edge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/habit_messages.py"/>
        <source>{count} of your last {ships} kept off the edges.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/habit_messages.py"/>
        <source>{count} of your last {ships} lay in a corner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/habit_messages.py"/>
        <source>{count} of your last {ships} lay along a row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/habit_messages.py"/>
        <source>{count} of your last {ships} lay down a column.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/habit_messages.py"/>
        <source>{count} of your last {ships} lay in rows A to E.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/habit_messages.py"/>
        <source>{count} of your last {ships} lay in rows F to J.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/habit_messages.py"/>
        <source>{count} of your last {ships} lay in columns 1 to 5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/habit_messages.py"/>
        <source>{count} of your last {ships} lay in columns 6 to 10.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/habit_messages.py"/>
        <source>Your {ship} lay along an edge in {count} of your last {fleets}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/habit_messages.py"/>
        <source>Your {ship} reached an edge in {count} of your last {fleets}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/habit_messages.py"/>
        <source>Your {ship} kept off the edges in {count} of your last {fleets}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/habit_messages.py"/>
        <source>Your {ship} lay in a corner in {count} of your last {fleets}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/habit_messages.py"/>
        <source>Your {ship} lay along a row in {count} of your last {fleets}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/habit_messages.py"/>
        <source>Your {ship} lay down a column in {count} of your last {fleets}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/habit_messages.py"/>
        <source>Your {ship} lay in rows A to E in {count} of your last {fleets}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/habit_messages.py"/>
        <source>Your {ship} lay in rows F to J in {count} of your last {fleets}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/habit_messages.py"/>
        <source>Your {ship} lay in columns 1 to 5 in {count} of your last {fleets}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/habit_messages.py"/>
        <source>Your {ship} lay in columns 6 to 10 in {count} of your last {fleets}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/habit_messages.py"/>
        <source>You fired early at {cell} in {count} of your last {battles}. I hide from such cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <location filename="../../qtretro/destroyer/view/habit_messages.py"/>
        <source>{n} battle|{n} battles</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/habit_messages.py"/>
        <source>{cell} held your {ship} in {count} of {fleets}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/habit_messages.py"/>
        <source>{cell} held a ship in {count} of {fleets}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/habit_messages.py"/>
        <source>{cell} was among your first {shots} in {count} of {battles}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/match_messages.py"/>
        <source>The match is level at {wins} each.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/match_messages.py"/>
        <source>{player} leads by {most} to {fewest}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/meeting_messages.py"/>
        <source>This carries on your unfinished battle with {name}, and nobody else can take part. To play someone else, choose New Game first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/meeting_messages.py"/>
        <source>{name} is here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/meeting_messages.py"/>
        <source>The battle is about to begin.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/meeting_messages.py"/>
        <source>Waiting for a guest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/meeting_messages.py"/>
        <source>Waiting for {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/meeting_messages.py"/>
        <source>Asking {server} for a code. Esc cancels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/meeting_messages.py"/>
        <source>Getting a code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/meeting_messages.py"/>
        <source>The code will be shown here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/meeting_messages.py"/>
        <source>Tell your friend the code {code}. C copies it, and Esc cancels.</source>
        <extracomment>C is the hot letter of the Copy button.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/meeting_messages.py"/>
        <source>Your friend chooses Join, and types:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/meeting_messages.py"/>
        <source>Esc cancels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/meeting_messages.py"/>
        <source>Your address will be shown here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/meeting_messages.py"/>
        <source>Your address is {address}. C copies it, and Esc cancels.</source>
        <extracomment>C is the hot letter of the Copy button.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/meeting_messages.py"/>
        <source>Waiting for KNavalBattle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/meeting_messages.py"/>
        <source>Your friend connects from KNavalBattle to:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/meeting_messages.py"/>
        <source>Your friend chooses Join, and picks your game or types:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/meeting_messages.py"/>
        <source>The check words are {words}. Esc cancels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/meeting_messages.py"/>
        <source>The host should see the same check words:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/meeting_messages.py"/>
        <source>Waiting to be admitted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/meeting_messages.py"/>
        <source>Joining a game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/meeting_messages.py"/>
        <source>Looking for {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/meeting_messages.py"/>
        <source>Asking {server} for the host. Esc cancels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/meeting_messages.py"/>
        <source>Looking for the host with this code:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/meeting_messages.py"/>
        <source>Calling {address}. Esc cancels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/meeting_messages.py"/>
        <source>Calling this address:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/meeting_messages.py"/>
        <source>Your unfinished battle will go on from the same shot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/meeting_messages.py"/>
        <source>{rules}. This game is not encrypted or checked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/meeting_messages.py"/>
        <source>The host&apos;s rules will be played. This game is not encrypted or checked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/meeting_messages.py"/>
        <source>The host&apos;s rules will be played.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/messages.py"/>
        <source>{others} and {last}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/messages.py"/>
        <source>Waiting for {player} to answer...</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/messages.py"/>
        <source>Waiting for {player} to fire...</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/messages.py"/>
        <source>{player}, your shot: {left} of {all} left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/messages.py"/>
        <source>Your shot: {left} of {all} left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/messages.py"/>
        <source>My shot: {left} of {all} left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/messages.py"/>
        <source>{player}, your shot: fire again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/messages.py"/>
        <source>Your shot: fire again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/messages.py"/>
        <source>My shot: I fire again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/messages.py"/>
        <source>{player}, your shot:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/messages.py"/>
        <source>Your shot:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/messages.py"/>
        <source>My shot:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/messages.py"/>
        <source>The last call fires them all. To take one back, choose it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/messages.py"/>
        <source>Called: {cells}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/messages.py"/>
        <source>I call {cells}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/messages.py"/>
        <source>Both fleets are placed, and {player} opens fire.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/messages.py"/>
        <source>Click a cell of {player}&apos;s grid, or type one and press Enter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/messages.py"/>
        <source>My fleet is hidden. I open fire.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/messages.py"/>
        <source>I shall not fire back. Sink my fleet in as few shots as you can.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/messages.py"/>
        <source>My fleet is hidden. Click a cell of the right grid, or type one and press Enter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/messages.py"/>
        <source>Choose New Game (F2) to play again, or Debrief (F9) to see it shot by shot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/messages.py"/>
        <source>You gave up. This is where my fleet lay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/messages.py"/>
        <source>{loser} cheated, so {player} wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/messages.py"/>
        <source>{loser} gave up, so {player} wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/messages.py"/>
        <source>{player} wins!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/messages.py"/>
        <source>You win! You have sunk all my ships.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/messages.py"/>
        <source>You lose. I have sunk all your ships.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <location filename="../../qtretro/destroyer/view/messages.py"/>
        <source>{player}: {n} shot|{player}: {n} shots</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <location filename="../../qtretro/destroyer/view/messages.py"/>
        <source>{n} shot fired|{n} shots fired</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <location filename="../../qtretro/destroyer/view/messages.py"/>
        <source>{n} shot, score {score}|{n} shots, score {score}</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <location filename="../../qtretro/destroyer/view/messages.py"/>
        <source>{n} shot, score so far {score}|{n} shots, score so far {score}</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/messages.py"/>
        <source>{player}: when only you can see it, choose Ready (R).</source>
        <extracomment>R is the hot letter of the Ready button.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/messages.py"/>
        <source>Hand the screen to {player}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/messages.py"/>
        <source>{player} sank the {ship} at {cells}!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/messages.py"/>
        <source>{player} hit the {ship} at {cells}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/messages.py"/>
        <source>{player} hit a ship at {cells}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/messages.py"/>
        <source>{player} missed at {cells}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/messages.py"/>
        <source>You sank my {ship} at {cells}!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/messages.py"/>
        <source>You hit my {ship} at {cells}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/messages.py"/>
        <source>You hit a ship at {cells}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/messages.py"/>
        <source>You missed at {cells}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/messages.py"/>
        <source>I sank your {ship} at {cells}!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/messages.py"/>
        <source>I hit your {ship} at {cells}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/messages.py"/>
        <source>I hit a ship at {cells}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/messages.py"/>
        <source>I missed at {cells}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/network_messages.py"/>
        <source>The battle begins when {player} has placed a fleet too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/network_messages.py"/>
        <source>Your fleet is at sea.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/network_messages.py"/>
        <source>{player} plays with KNavalBattle, so this game is not encrypted or checked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/network_messages.py"/>
        <source>{player} is ready. {rules}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/network_messages.py"/>
        <source>You are playing {player} (check words: {words}). {rules}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/network_messages.py"/>
        <source>You are playing {player}. {rules}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/network_messages.py"/>
        <source>A game against KNavalBattle is not checked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/network_messages.py"/>
        <source>{player}&apos;s fleet has not been shown, so the result is unchecked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/network_messages.py"/>
        <source>Every answer of {player}&apos;s has been checked, and was true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/network_messages.py"/>
        <source>{player} moved a ship: the fleet that was shown is not the one that was sealed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/network_messages.py"/>
        <source>{player} lied about your shot at {cell}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/network_messages.py"/>
        <source>cheat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/network_messages.py"/>
        <source>{player} has gone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/network_messages.py"/>
        <source>Waiting for {player} to agree to a rematch, and place a fleet...</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/network_messages.py"/>
        <source>Waiting for {player} to agree to a rematch...</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/network_messages.py"/>
        <source>{player} would like a rematch. Choose Rematch (Ctrl+N) to agree.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/network_messages.py"/>
        <source>The line is down. Waiting for {player} to come back...</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/network_messages.py"/>
        <source>Take Up the Battle (Ctrl+U) to reach {player}, or drop it by New Game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/network_messages.py"/>
        <source>{player}: {text}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/quick_start.py"/>
        <source>Quick Start (F8)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/quick_start.py"/>
        <source>Opening screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/rule_names.py"/>
        <source>Pencil and paper</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/rule_names.py"/>
        <source>Quick battle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/rule_names.py"/>
        <source>Ten ships</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/rule_names.py"/>
        <source>Four ships</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/rule_names.py"/>
        <source>No touching</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/rule_names.py"/>
        <source>{preset}: {choices}</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <location filename="../../qtretro/destroyer/view/set_up_messages.py"/>
        <source>Choose Set Up (F4) to place your {n} ship on the left, and then Start (F5).|Choose Set Up (F4) to place your {n} ships on the left, and then Start (F5).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/set_up_messages.py"/>
        <source>Or choose Quick Start (F8), and go to battle at once with a random fleet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/set_up_messages.py"/>
        <source>Welcome aboard, Captain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/set_up_messages.py"/>
        <source>Welcome aboard, {player}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/set_up_messages.py"/>
        <source>{player}, your fleet is not ready.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/set_up_messages.py"/>
        <source>Choose Set Up from the Game menu (F4).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/set_up_messages.py"/>
        <source>Your fleet is not ready.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/set_up_messages.py"/>
        <source>Choose Start from the Game menu (F5).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/set_up_messages.py"/>
        <source>{player}, your fleet is ready.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/set_up_messages.py"/>
        <source>Your fleet is ready.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/set_up_messages.py"/>
        <source>Your ships are then hidden while {player} sets up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/set_up_messages.py"/>
        <source>The battle then begins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/set_up_messages.py"/>
        <source>Sail with a random fleet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/set_up_messages.py"/>
        <source>Place the rest at random</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/set_up_messages.py"/>
        <source>Sail with this fleet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/set_up_messages.py"/>
        <source>The battle needs all your ships.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <location filename="../../qtretro/destroyer/view/set_up_messages.py"/>
        <source>{n} boat|{n} boats</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/set_up_messages.py"/>
        <source>Still to place: the {ships}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/set_up_messages.py"/>
        <source>Choose Start (F5), drag a ship, or click or type a cell to move the {ship}, pointing {direction}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/set_up_messages.py"/>
        <source>Click its stern&apos;s cell, or type it and press Enter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/set_up_messages.py"/>
        <source>Its bow will point {direction}; R turns it.</source>
        <extracomment>R is the key in every language.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/set_up_messages.py"/>
        <source>Click a cell, or type it and press Enter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/set_up_messages.py"/>
        <source>{player}, place your {ship}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/set_up_messages.py"/>
        <source>Place your {ship}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/set_up_messages.py"/>
        <source>{player}, move your {ship}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/set_up_messages.py"/>
        <source>Move your {ship}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/set_up_messages.py"/>
        <source>The {ship} cannot go there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/sight.py"/>
        <source>{ships} of {all} placed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/view/sight.py"/>
        <source>{ships} of {all} afloat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/where.py"/>
        <source>A port is a whole number from 1 to 65535, not {typed}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/where.py"/>
        <source>No code has the word {word}. Check its spelling, or if this is a machine&apos;s name, add its port.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/where.py"/>
        <source>{typed} is neither a code, such as 7-harbour-anchor, nor an address, such as 192.168.1.5, HOST:PORT or kbattleship://HOST.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/where.py"/>
        <source>A server&apos;s address is like ws://HOST:PORT/v1 or wss://HOST/v1, not {typed}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/destroyer/window.py"/>
        <source>After Destroyer for Windows 1.0, by Don Krafcheck (1992). This is a new program, and we are not connected with him.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/board.py"/>
        <source>Board text is at most {limit} KB, and this is more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/board.py"/>
        <source>Line {line}: {cause}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/board.py"/>
        <source>this is an eighth stack, and Golf has {stacks}</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <location filename="../../qtretro/golf/board.py"/>
        <source>a stack has at most {limit} cards, not {n}|a stack has at most {limit} cards, not {n}</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/board.py"/>
        <source>The board text is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/board.py"/>
        <source>The line that starts &apos;{heading}:&apos; is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <location filename="../../qtretro/golf/board.py"/>
        <source>Golf has {stacks} stacks, and this has {n}. An empty stack is a line holding only &apos;:&apos;|Golf has {stacks} stacks, and this has {n}. An empty stack is a line holding only &apos;:&apos;</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/board.py"/>
        <source>There are more blank lines than empty stacks, so it is not clear which stacks are empty. Write each empty stack as a line holding only &apos;:&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/board.py"/>
        <source>this is a second &apos;{heading}:&apos; line</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <location filename="../../qtretro/golf/board.py"/>
        <source>the talon has at most {limit} cards, not {n}|the talon has at most {limit} cards, not {n}</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/board.py"/>
        <source>&apos;Foundations:&apos; takes one card, the top of the played pile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/board.py"/>
        <source>unknown card {word}; cards look like AS, 7D, TH or 10H</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/board.py"/>
        <source>{card} is repeated; it is already on line {line}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/cards.py"/>
        <source>a deal is a whole number from 1 to {last}, not {typed}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/control/caddie.py"/>
        <source>Can be won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/control/caddie.py"/>
        <location filename="../../qtretro/golf/view/panels.py"/>
        <source>Cannot be won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/control/caddie.py"/>
        <source>Best score from here: {score}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/control/caddie.py"/>
        <source>Peek</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/control/caddie.py"/>
        <source>Only a lost game has a turning point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/control/caddie.py"/>
        <source>This game could never be won: the best is {best}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/control/caddie.py"/>
        <source>The turning point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/control/caddie.py"/>
        <source>It can still be won from here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/control/caddie.py"/>
        <location filename="../../qtretro/golf/view/commentary.py"/>
        <source>Played</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/control/caddie.py"/>
        <source>Let the caddie play from here? This game will then not be recorded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/control/caddie.py"/>
        <source>Show Me</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/control/caddie.py"/>
        <source>Any key or click stops it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/control/caddie.py"/>
        <location filename="../../qtretro/golf/view/commentary.py"/>
        <source>Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/control/caddie.py"/>
        <source>Play on, but this game is not recorded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/control/daily.py"/>
        <source>Deal of the Day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/control/daily.py"/>
        <source>Your practice game is as you left it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/control/daily.py"/>
        <source>Today&apos;s deal has no result yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/control/hints.py"/>
        <source>Score to expect: {score}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/control/hints.py"/>
        <source>Hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/control/hints.py"/>
        <source>The run goes on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/control/history.py"/>
        <source>The statistics and the History are cleared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/control/history.py"/>
        <source>The statistics are cleared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/control/history.py"/>
        <source>Clear the statistics for the {rules} rules?
The Top 10 stays.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/control/history.py"/>
        <source>Empty their &amp;History too, and with it the handicap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/control/letters.py"/>
        <source>&amp;N</source>
        <comment>key: New</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/control/letters.py"/>
        <source>&amp;R</source>
        <comment>key: Restart</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/control/letters.py"/>
        <source>&amp;L</source>
        <comment>key: Select Deal</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/control/letters.py"/>
        <source>&amp;G</source>
        <comment>key: Go Back a Game</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/control/letters.py"/>
        <source>&amp;T</source>
        <comment>key: Top 10</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/control/letters.py"/>
        <source>&amp;I</source>
        <comment>key: Statistics</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/control/letters.py"/>
        <source>&amp;C</source>
        <comment>key: Clear</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/control/letters.py"/>
        <source>&amp;Q</source>
        <comment>key: Quit</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/control/letters.py"/>
        <source>&amp;D</source>
        <comment>key: Draw</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/control/letters.py"/>
        <source>&amp;U</source>
        <comment>key: Undo</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/control/letters.py"/>
        <source>&amp;H</source>
        <comment>key: Hint</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/control/letters.py"/>
        <source>&amp;E</source>
        <comment>key: Peek</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/control/letters.py"/>
        <source>&amp;M</source>
        <comment>key: Show Me</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/control/letters.py"/>
        <source>&amp;P</source>
        <comment>key: Back to the Turning Point</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/control/letters.py"/>
        <source>&amp;V</source>
        <comment>key: Review</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/control/letters.py"/>
        <source>&amp;Z</source>
        <comment>key: Hindsight</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/control/letters.py"/>
        <source>&amp;F</source>
        <comment>key: Cards Gone</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/control/letters.py"/>
        <source>&amp;W</source>
        <comment>key: Can I Still Win?</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/control/letters.py"/>
        <source>&amp;Y</source>
        <comment>key: Deal of the Day</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/control/letters.py"/>
        <source>&amp;O</source>
        <comment>key: Play a Round</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/control/letters.py"/>
        <source>&amp;X</source>
        <comment>key: Next Hole</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/control/letters.py"/>
        <source>&amp;K</source>
        <comment>key: Scorecard</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/control/letters.py"/>
        <source>&amp;B</source>
        <comment>key: Back of the cards</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/control/letters.py"/>
        <source>&amp;S</source>
        <comment>key: Sound</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/control/letters.py"/>
        <source>&amp;A</source>
        <comment>key: About</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/control/moves.py"/>
        <source>A run of {run}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/control/new_game.py"/>
        <source>Undo brings back the game that you left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/control/new_game.py"/>
        <source>Leave this hole? The round will wait, and the hole will start afresh.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/control/new_game.py"/>
        <location filename="../../qtretro/golf/control/round.py"/>
        <source>Round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/control/new_game.py"/>
        <source>The position is on the clipboard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/control/new_game.py"/>
        <source>The clipboard does not hold a position of Golf.

{cause}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/control/new_game.py"/>
        <source>Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/control/new_game.py"/>
        <source>A pasted game is not recorded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/control/presenter.py"/>
        <source>The game is over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/control/review.py"/>
        <source>Review is for a finished game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/control/review.py"/>
        <source>The Pro is going over the game...</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/control/round.py"/>
        <source>Give up this round, and start another?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/control/round.py"/>
        <source>Give up the round in progress, and start on course {code}?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/control/round.py"/>
        <source>{x} is Next Hole, and {k} the scorecard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/control/round.py"/>
        <source>There is no hole on the table: {key} plays a round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/control/round.py"/>
        <source>This hole is not over. Take {score} as its score?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/control/round.py"/>
        <source>Next Hole</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/control/round.py"/>
        <source>Your best on this course still stands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/control/round.py"/>
        <source>That is one of the ten best rounds!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/control/round.py"/>
        <source>There is no scorecard yet: {key} plays a round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/course.py"/>
        <source>No course has that code. One of its characters may be mistyped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/course.py"/>
        <source>That course needs a later version of qtretro.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/course.py"/>
        <source>A code has eight letters and figures, not {count}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/course.py"/>
        <source>No code has the character {character} in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/daily.py"/>
        <source>Golf&apos;s calendar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/dialogs/backs.py"/>
        <source>Links</source>
        <extracomment>A golf course, on the back of a card.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/dialogs/backs.py"/>
        <source>Galleon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/dialogs/backs.py"/>
        <source>Parrot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/dialogs/backs.py"/>
        <source>Castle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/dialogs/handicap.py"/>
        <source>Handicap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/dialogs/handicap.py"/>
        <source>Mean score, last {games} games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/dialogs/handicap.py"/>
        <source>Longest run, last {games} games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/dialogs/handicap.py"/>
        <source>Only a first try at a deal counts, with no help and no mulligan.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/dialogs/handicap.py"/>
        <source>You have no handicap yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/dialogs/handicap.py"/>
        <source>It comes with the first result that counts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/dialogs/handicap.py"/>
        <source>Your handicap is {handicap}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/dialogs/handicap.py"/>
        <source>It is the mean of the best {best} of your last {results} results against par.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/dialogs/handicap.py"/>
        <source>Your provisional handicap is {handicap}</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <location filename="../../qtretro/golf/dialogs/handicap.py"/>
        <source>It is your only result against par. A full handicap takes {last}.|It is the mean of the best {best} of your {n} results against par. A full handicap takes {last}.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/dialogs/handicap.py"/>
        <location filename="../../qtretro/golf/dialogs/top10.py"/>
        <source>&amp;Classic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/dialogs/handicap.py"/>
        <location filename="../../qtretro/golf/dialogs/top10.py"/>
        <source>&amp;Queens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/dialogs/handicap.py"/>
        <location filename="../../qtretro/golf/dialogs/top10.py"/>
        <source>&amp;Wrap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/dialogs/history.py"/>
        <source>helped, mulligan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/dialogs/history.py"/>
        <source>mulligan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/dialogs/history.py"/>
        <source>won {score}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/dialogs/history.py"/>
        <source>&amp;Deal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/dialogs/history.py"/>
        <source>&amp;Par</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/dialogs/history.py"/>
        <source>&amp;Over par</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/dialogs/history.py"/>
        <source>Re&amp;view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/dialogs/history.py"/>
        <source>Play &amp;Again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/dialogs/scorecard.py"/>
        <source>Course {code}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/dialogs/scorecard.py"/>
        <source>The code is on the clipboard. With it, a friend can play the same nine deals.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/dialogs/scorecard.py"/>
        <source>{sentence}.</source>
        <extracomment>Ends each of the short sentences that describe a hole.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/dialogs/select_deal.py"/>
        <source>There is no such deal: {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/dialogs/statistics.py"/>
        <source>{games} won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/dialogs/statistics.py"/>
        <source>{games} lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/dialogs/statistics.py"/>
        <source>Share won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/dialogs/statistics.py"/>
        <source>Streak now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/dialogs/statistics.py"/>
        <source>Most wins in a row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/dialogs/statistics.py"/>
        <source>Lost with {cards} left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/dialogs/top10.py"/>
        <source>pre-Pro</source>
        <extracomment>Stands in a narrow column, for a round that was played before there was a Pro.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/dialogs/top10.py"/>
        <source>To spare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/dialogs/top10.py"/>
        <source>Deal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/dialogs/top10.py"/>
        <source>To par</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/dialogs/top10.py"/>
        <location filename="../../qtretro/golf/view/scorecard.py"/>
        <source>Best</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/dialogs/top10.py"/>
        <source>Best Rounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/dialogs/top10.py"/>
        <source>The list is empty. Finish a round, and your name goes here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/difficulty.py"/>
        <source>the graded {rules} deals that you have had</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/entry.py"/>
        <source>{played} played, {won} won, best streak {streak}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/entry.py"/>
        <source>Today&apos;s deal is done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/entry.py"/>
        <source>Today&apos;s deal is waiting</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <location filename="../../qtretro/golf/entry.py"/>
        <source>Today&apos;s deal is done. Streak: {n} day|Today&apos;s deal is done. Streak: {n} days</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <location filename="../../qtretro/golf/entry.py"/>
        <source>Today&apos;s deal is waiting. Streak: {n} day|Today&apos;s deal is waiting. Streak: {n} days</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/game.py"/>
        <source>there is no deal {deal}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/game.py"/>
        <location filename="../../qtretro/golf/round.py"/>
        <source>a game has an impossible par</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/game.py"/>
        <source>the game of Golf in progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/game.py"/>
        <source>the deals that Golf&apos;s caddie has shown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/options.py"/>
        <source>Golf&apos;s options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/round.py"/>
        <source>a round is nine holes, played in order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/round.py"/>
        <source>the round of Golf in progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/round.py"/>
        <source>the rounds of Golf that wait for their par</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/round.py"/>
        <source>Golf&apos;s best {rules} rounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/rules.py"/>
        <source>classic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/rules.py"/>
        <source>queens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/rules.py"/>
        <source>wrap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/rules.py"/>
        <source>The game is won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/rules.py"/>
        <source>The draw pile is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/rules.py"/>
        <source>There is no move {move}: moves are &apos;1&apos; to &apos;7&apos;, and &apos;d&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/rules.py"/>
        <source>Stack {stack} is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/rules.py"/>
        <source>Nothing plays on a king</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/rules.py"/>
        <source>The {rank} does not go on an {top}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/rules.py"/>
        <source>The {rank} does not go on a {top}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/rules.py"/>
        <location filename="../../qtretro/golf/view/messages.py"/>
        <source>ace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/rules.py"/>
        <location filename="../../qtretro/golf/view/messages.py"/>
        <source>jack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/rules.py"/>
        <location filename="../../qtretro/golf/view/messages.py"/>
        <source>queen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/rules.py"/>
        <location filename="../../qtretro/golf/view/messages.py"/>
        <source>king</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/session.py"/>
        <source>No game was left unfinished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/session.py"/>
        <source>A win is final</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/session.py"/>
        <source>There is nothing to undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/session.py"/>
        <source>There is nothing to redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/session.py"/>
        <source>Another copy of the program has finished this hole</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/stats.py"/>
        <source>a game ends with an impossible number of cards left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/stats.py"/>
        <source>a win leaves an impossible number of cards to draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/stats.py"/>
        <source>Golf&apos;s {rules} statistics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/stats.py"/>
        <source>Golf&apos;s {rules} Top 10</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/accessibility.py"/>
        <source>Table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/accessibility.py"/>
        <source>Under it: {cards}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/accessibility.py"/>
        <source>Played pile, {card}</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <location filename="../../qtretro/golf/view/accessibility.py"/>
        <source>Draw pile, {n} card|Draw pile, {n} cards</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/accessibility.py"/>
        <source>Statistics, played {played}, won {won}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/accessibility.py"/>
        <source>{button}, unavailable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/accessibility.py"/>
        <source>Stack {stack}, empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <location filename="../../qtretro/golf/view/accessibility.py"/>
        <source>Stack {stack}, {card}, {n} card|Stack {stack}, {card}, {n} cards</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/accessibility.py"/>
        <source>{card} on the pile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/buttons.py"/>
        <source>{option} On</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/buttons.py"/>
        <source>{option} Off</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <location filename="../../qtretro/golf/view/cards_gone.py"/>
        <source>{rank}: {n} card|{rank}: {n} cards</source>
        <extracomment>For a screen reader, as in &quot;queen: 2 cards&quot;.</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/cards_gone.py"/>
        <source>Still to draw, {ranks}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/cards_gone.py"/>
        <source>Still to draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/cards_gone.py"/>
        <source>A 2 3 4 5 6 7 8 9 10 J Q K</source>
        <extracomment>The indices of the thirteen ranks.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/commentary.py"/>
        <source>Esc goes back to your game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/commentary.py"/>
        <location filename="../../qtretro/golf/view/round_messages.py"/>
        <source>You scored {score}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/commentary.py"/>
        <source>Move {move} of {moves}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/commentary.py"/>
        <source>Left and Right step through the slips</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/commentary.py"/>
        <source>Left and Right step through the moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/commentary.py"/>
        <source>The luck of the draw cost {strokes}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/commentary.py"/>
        <source>The luck of the draw saved {strokes}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <location filename="../../qtretro/golf/view/commentary.py"/>
        <source>The Pro found {n} slip.|The Pro found {n} slips.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/commentary.py"/>
        <source>At the deal the Pro expected {score}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/commentary.py"/>
        <source>Your choices cost {strokes}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/commentary.py"/>
        <source>The Pro found no slip. Well played!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/commentary.py"/>
        <source>Turn {turn} was sound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/commentary.py"/>
        <source>The Pro expected {score} here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/commentary.py"/>
        <source>Turn {turn} cost {strokes} strokes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/commentary.py"/>
        <source>Slip {slip} of {slips}: squares are your run, and rings the Pro&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/commentary.py"/>
        <source>You scored {score}, the best is {best}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/commentary.py"/>
        <source>Nobody could have done better.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <location filename="../../qtretro/golf/view/commentary.py"/>
        <source>With the draw pile face up, {n} move could have been better.|With the draw pile face up, {n} moves could have been better.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/commentary.py"/>
        <source>Better</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <location filename="../../qtretro/golf/view/commentary.py"/>
        <source>Move {move} cost {n} stroke|Move {move} cost {n} strokes</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/commentary.py"/>
        <source>The best went from {old} to {new}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/commentary.py"/>
        <source>This threw away the win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/daily_messages.py"/>
        <source>The deal of {date}, played late</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/daily_messages.py"/>
        <source>The deal of {date}. It can be won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/daily_messages.py"/>
        <source>Today&apos;s game is as you left it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/daily_messages.py"/>
        <source>Your game of {date} goes on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/daily_messages.py"/>
        <location filename="../../qtretro/golf/view/verdict_messages.py"/>
        <source>Score {score}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/daily_messages.py"/>
        <source>{word}: score {score}, par {par}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/daily_messages.py"/>
        <source>You have played today&apos;s deal.
{result}

Play it again for practice? The calendar keeps this result.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/daily_messages.py"/>
        <source>Golf Solitaire, {date}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/daily_messages.py"/>
        <source>Copied your result of {date}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/difficulty_messages.py"/>
        <source>Any deal, from the next one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/difficulty_messages.py"/>
        <source>Winnable deals, from the next one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/difficulty_messages.py"/>
        <source>Easy deals, from the next one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/difficulty_messages.py"/>
        <source>Hard deals, from the next one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/difficulty_messages.py"/>
        <source>This deal can be won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/difficulty_messages.py"/>
        <source>An easy deal: the Pro wins it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/difficulty_messages.py"/>
        <source>A hard deal, but it can be won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/difficulty_messages.py"/>
        <source>Nine holes, {rules} rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/difficulty_messages.py"/>
        <source>Nine winnable holes, {rules} rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/difficulty_messages.py"/>
        <source>Nine easy holes, {rules} rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/difficulty_messages.py"/>
        <source>Nine hard holes, {rules} rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/messages.py"/>
        <source>two</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/messages.py"/>
        <source>three</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/messages.py"/>
        <source>four</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/messages.py"/>
        <source>five</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/messages.py"/>
        <source>six</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/messages.py"/>
        <source>seven</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/messages.py"/>
        <source>eight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/messages.py"/>
        <source>nine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/messages.py"/>
        <source>ten</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/messages.py"/>
        <source>{rank} of clubs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/messages.py"/>
        <source>{rank} of diamonds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/messages.py"/>
        <source>{rank} of hearts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/messages.py"/>
        <source>{rank} of spades</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/messages.py"/>
        <source>Deal {deal}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/messages.py"/>
        <source>Pasted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/messages.py"/>
        <source>Deal {deal}, {rules}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/messages.py"/>
        <source>Pasted, {rules}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/messages.py"/>
        <source>Nothing plays on a king: draw a card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/messages.py"/>
        <source>Nothing fits: draw a card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/messages.py"/>
        <source>Your game is as you left it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/messages.py"/>
        <source>Play one rank up or down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/messages.py"/>
        <source>Your win on deal {deal} makes the Top 10!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/messages.py"/>
        <source>This equals your best on deal {deal}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/messages.py"/>
        <source>Your best on deal {deal} still stands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <location filename="../../qtretro/golf/view/messages.py"/>
        <source>{n} card left|{n} cards left</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/messages.py"/>
        <source>{count} to draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/messages.py"/>
        <source>None to draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/messages.py"/>
        <source>{rules} rules, from the next deal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/messages.py"/>
        <source>Sound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/messages.py"/>
        <source>Four-colour suits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/messages.py"/>
        <source>Title screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/messages.py"/>
        <source>Can I still win</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/messages.py"/>
        <source>Cards gone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/messages.py"/>
        <source>{option}: on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/messages.py"/>
        <source>{option}: off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/messages.py"/>
        <source>Hint: draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/messages.py"/>
        <source>Hint: play the {rank} from stack {stack}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/messages.py"/>
        <source>Peek: draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/messages.py"/>
        <source>Peek: play the {rank} from stack {stack}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/messages.py"/>
        <source>The Pro draws.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <location filename="../../qtretro/golf/view/messages.py"/>
        <source>The Pro plays a run of {n} card.|The Pro plays a run of {n} cards.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/messages.py"/>
        <source>The Pro plays {ranks}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/messages.py"/>
        <source>The Pro plays {ranks}, then draws.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/messages.py"/>
        <source>Next: draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/messages.py"/>
        <source>Next: play the {rank} from stack {stack}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/messages.py"/>
        <source>The win went when you chose to draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/messages.py"/>
        <source>The win went when you chose to play the {rank} from stack {stack}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/messages.py"/>
        <source>Slip {slip} of {slips}: better to draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/messages.py"/>
        <source>Slip {slip} of {slips}: better to play the {rank} from stack {stack}</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <location filename="../../qtretro/golf/view/messages.py"/>
        <source>That is {n} card left|That is {n} cards left</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/messages.py"/>
        <source>That is a win with {spare} to spare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/messages.py"/>
        <source>That is a win on the last card</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <location filename="../../qtretro/golf/view/messages.py"/>
        <source>Game over: {n} card left|Game over: {n} cards left</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/messages.py"/>
        <source>Game over: a win with {spare} to spare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/messages.py"/>
        <source>Game over: a win on the last card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/messages.py"/>
        <source>{sentence} (not recorded)</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <location filename="../../qtretro/golf/view/messages.py"/>
        <source>With {n} card to spare|With {n} cards to spare</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/messages.py"/>
        <source>On the very last card</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <location filename="../../qtretro/golf/view/panels.py"/>
        <source>{n} loss with {cards_left}|{n} losses with {cards_left}</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/panels.py"/>
        <source>Losses, by cards left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/panels.py"/>
        <source>Played {played}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/panels.py"/>
        <source>Won {won}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/panels.py"/>
        <source>Won {won} ({percent}%)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/panels.py"/>
        <source>{wins} in a row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/panels.py"/>
        <source>No losses yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/reason_messages.py"/>
        <source>It clears the table, and wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/reason_messages.py"/>
        <source>No card can be played, so there is no choice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/reason_messages.py"/>
        <source>There is nothing left to draw, and no run is longer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/reason_messages.py"/>
        <source>It clears every card that can be played this turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <location filename="../../qtretro/golf/view/reason_messages.py"/>
        <source>It is the longest run: {n} card.|It is the longest run: {n} cards.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <location filename="../../qtretro/golf/view/reason_messages.py"/>
        <source>It clears {n} card instead of none.|It clears {n} cards instead of none.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <location filename="../../qtretro/golf/view/reason_messages.py"/>
        <source>It clears {n} card instead of {against}.|It clears {n} cards instead of {against}.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/reason_messages.py"/>
        <source>After it, every card left to draw can start a run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <location filename="../../qtretro/golf/view/reason_messages.py"/>
        <source>After it, {count} of the {n} card to draw can start a run, instead of {against}.|After it, {count} of the {n} cards to draw can start a run, instead of {against}.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <location filename="../../qtretro/golf/view/reason_messages.py"/>
        <source>After it, any {rank} drawn next starts a run of {n} card instead of none.|After it, any {rank} drawn next starts a run of {n} cards instead of none.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <location filename="../../qtretro/golf/view/reason_messages.py"/>
        <source>After it, any {rank} drawn next starts a run of {n} card instead of {against}.|After it, any {rank} drawn next starts a run of {n} cards instead of {against}.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <location filename="../../qtretro/golf/view/reason_messages.py"/>
        <source>It brings the tallest stack down to {n} card.|It brings the tallest stack down to {n} cards.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <location filename="../../qtretro/golf/view/reason_messages.py"/>
        <source>It leaves {n} stack to play from instead of {against}.|It leaves {n} stacks to play from instead of {against}.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/reason_messages.py"/>
        <source>No one card decides it, but the Pro likes its chances best this way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/reason_messages.py"/>
        <source>This is the last chance for the {rank} in stack {stack}: no card left can take it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/reason_messages.py"/>
        <source>It clears the {rank} in stack {stack}, which the other way leaves with nothing to go on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/reason_messages.py"/>
        <source>It clears the {rank} in stack {stack}, which no card left to draw can take.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <location filename="../../qtretro/golf/view/reason_messages.py"/>
        <source>It keeps the {rank} in stack {stack} as a bridge: {n} card in the stacks can then go on it.|It keeps the {rank} in stack {stack} as a bridge: {n} cards in the stacks can then go on it.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <location filename="../../qtretro/golf/view/reason_messages.py"/>
        <source>It uncovers the {rank} in stack {stack}, which {n} card left to draw can take.|It uncovers the {rank} in stack {stack}, which {n} cards left to draw can take.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <location filename="../../qtretro/golf/view/reason_messages.py"/>
        <source>It digs for the {rank} in stack {stack}, which only {n} card left can take.|It digs for the {rank} in stack {stack}, which only {n} cards left can take.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <location filename="../../qtretro/golf/view/reason_messages.py"/>
        <source>It clears the {rank} in stack {stack}, which only {n} card left can take.|It clears the {rank} in stack {stack}, which only {n} cards left can take.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/reason_messages.py"/>
        <source>It keeps the {rank} in stack {stack}, the last card for the {other} in stack {other_stack} to go on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <location filename="../../qtretro/golf/view/reason_messages.py"/>
        <source>It keeps the {rank} in stack {stack} for the {other} in stack {other_stack}, which only {n} card left can take.|It keeps the {rank} in stack {stack} for the {other} in stack {other_stack}, which only {n} cards left can take.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/reason_messages.py"/>
        <source>It saves the {rank} in stack {stack} for a run with the {other} in stack {other_stack}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/reason_messages.py"/>
        <source>It uncovers the {rank} in stack {stack}, which links with the {other} in stack {other_stack}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/reason_messages.py"/>
        <source>It uncovers the {rank} in stack {stack}, which leads on to the {other} under it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/reason_messages.py"/>
        <source>It takes the {rank} in stack {stack}, which covers more cards than the {other} in stack {other_stack}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/review_chart.py"/>
        <source>Score to expect, turn by turn: {scores}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/review_chart.py"/>
        <source>Score to expect, turn by turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/review_chart.py"/>
        <source>Choices {strokes}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/review_chart.py"/>
        <source>Luck {strokes}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/round_messages.py"/>
        <source>On the first hole</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/round_messages.py"/>
        <source>Round over: you scored {score}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/round_messages.py"/>
        <source>Round over: {under} under par</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/round_messages.py"/>
        <source>Round over: {over} over par</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/round_messages.py"/>
        <source>Round over: level par</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/round_messages.py"/>
        <source>After {played} of {holes} holes: {score}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/round_messages.py"/>
        <source>After {played} of {holes} holes: {under} under par</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/round_messages.py"/>
        <source>After {played} of {holes} holes: {over} over par</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/round_messages.py"/>
        <source>After {played} of {holes} holes: level par</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/round_messages.py"/>
        <source>The Pro is still out on the course</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/round_messages.py"/>
        <source>Each hole is a match against the Pro</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <location filename="../../qtretro/golf/view/round_messages.py"/>
        <source>You beat the Pro by {n} hole|You beat the Pro by {n} holes</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <location filename="../../qtretro/golf/view/round_messages.py"/>
        <source>The Pro wins by {n} hole|The Pro wins by {n} holes</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/round_messages.py"/>
        <source>The match with the Pro is halved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/round_messages.py"/>
        <source>{holes} up on the Pro</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/round_messages.py"/>
        <source>{holes} down to the Pro</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/round_messages.py"/>
        <source>All square with the Pro</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/round_messages.py"/>
        <source>{holes} up</source>
        <extracomment>On the scorecard, in a narrow column: holes ahead in the match.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/round_messages.py"/>
        <source>{holes} dn</source>
        <extracomment>On the scorecard, in a narrow column: holes down in the match.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/round_messages.py"/>
        <source>AS</source>
        <extracomment>On the scorecard, in a narrow column: the match is all square.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/round_messages.py"/>
        <source>level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/round_messages.py"/>
        <source>Hole {hole} of {holes}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/round_messages.py"/>
        <source>Hole {hole} of {holes}, par {par}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/round_messages.py"/>
        <source>Leave fewer cards than the Pro</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/round_messages.py"/>
        <source>So far you have scored {score}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/round_messages.py"/>
        <source>So far you are {under} under par</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/round_messages.py"/>
        <source>So far you are {over} over par</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/round_messages.py"/>
        <source>So far you are level par</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/round_messages.py"/>
        <source>Hole {hole}, deal {deal}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/round_messages.py"/>
        <source>You are on this hole</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/round_messages.py"/>
        <location filename="../../qtretro/shell/game/daily_words.py"/>
        <source>Helped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/round_messages.py"/>
        <source>No hole has been played</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/round_messages.py"/>
        <location filename="../../qtretro/golf/view/verdict_messages.py"/>
        <source>Best {best}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/round_messages.py"/>
        <source>Par is not known yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/round_messages.py"/>
        <location filename="../../qtretro/golf/view/verdict_messages.py"/>
        <source>Par {par}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/score_words.py"/>
        <source>Albatross</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/score_words.py"/>
        <source>Eagle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/score_words.py"/>
        <source>Birdie</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/score_words.py"/>
        <source>Level par</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/score_words.py"/>
        <source>Bogey</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/score_words.py"/>
        <source>Double bogey</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/score_words.py"/>
        <source>Triple bogey</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/score_words.py"/>
        <source>{strokes} under par</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/score_words.py"/>
        <source>{strokes} over par</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/scorecard.py"/>
        <source>Hole</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/scorecard.py"/>
        <source>You</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/scorecard.py"/>
        <source>Match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/scorecard.py"/>
        <source>Total</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/scorecard.py"/>
        <source>So far</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/title.py"/>
        <source>Press any key to play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/title.py"/>
        <source>After the 1991 game by Charles A. Hardy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/verdict_messages.py"/>
        <source>Par ...</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/verdict_messages.py"/>
        <source>The caddie won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/verdict_messages.py"/>
        <source>The caddie&apos;s game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/verdict_messages.py"/>
        <source>A perfect win!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/verdict_messages.py"/>
        <source>Perfectly played!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/verdict_messages.py"/>
        <location filename="../../qtretro/golf/view/victory.py"/>
        <source>You won!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/verdict_messages.py"/>
        <source>Game over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/verdict_messages.py"/>
        <source>{result}!</source>
        <extracomment>The result is a golfer&apos;s word, such as &quot;Birdie&quot;, or &quot;4 under par&quot;.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/verdict_messages.py"/>
        <source>{result}, but you won!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/verdict_messages.py"/>
        <source>{result}, and you won!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/verdict_messages.py"/>
        <source>This deal cannot be won.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/verdict_messages.py"/>
        <source>It can be won with {spare} to spare.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/verdict_messages.py"/>
        <source>This deal can be won.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/verdict_messages.py"/>
        <source>Nobody can do better.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/verdict_messages.py"/>
        <source>{result}. This deal cannot be won.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/view/verdict_messages.py"/>
        <source>{result}. Nobody can do better.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/window.py"/>
        <source>After Golf Solitaire 1.00, by Charles A. Hardy of Expert Source Code (1991). This is a new program, and we are not connected with him.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/golf/window.py"/>
        <source>The {rank} is covered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/net/addresses.py"/>
        <source>That is not an address. Type one such as 192.168.1.20, or a host&apos;s name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/net/by_code.py"/>
        <source>No code has the word “{word}”. Check its spelling.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/net/by_code.py"/>
        <source>A code is a number and two words, such as 7-harbour-anchor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/net/by_code.py"/>
        <source>The key to this battle is damaged. Start a new battle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/net/by_code.py"/>
        <source>This battle was not begun by a code. Carry on with a new code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/net/by_code.py"/>
        <source>The other player does not have this battle. Both of you must take it up, and use a new code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/net/by_code.py"/>
        <source>The other player is taking up an unfinished battle. Take it up too, or ask for a new battle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/net/connection.py"/>
        <location filename="../../qtretro/net/knavalbattle.py"/>
        <source>messages come too fast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/net/conversation.py"/>
        <source>The other player does not answer. Start again with a new code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/net/direct.py"/>
        <source>Port {port} is in use. Close the other game that is hosting, or choose another port.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/net/direct.py"/>
        <location filename="../../qtretro/net/knavalbattle.py"/>
        <source>Port {port} is not allowed. Choose one from 1024 to 65535.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/net/direct.py"/>
        <location filename="../../qtretro/net/knavalbattle.py"/>
        <source>This computer cannot host a game. Check that it is on a network.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/net/direct.py"/>
        <source>the host is not who it claims to be</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/net/direct.py"/>
        <source>a message came out of turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/net/direct.py"/>
        <source>What answers at {address} is not qtretro. Check the address and the port.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/net/direct.py"/>
        <location filename="../../qtretro/net/knavalbattle.py"/>
        <source>No computer called {name} was found. Check the spelling, or type its address in numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/net/direct.py"/>
        <location filename="../../qtretro/net/knavalbattle.py"/>
        <source>No game is waiting at {address}. It may be taken or gone. Check the address, and ask the other player to host.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/net/direct.py"/>
        <source>{address} does not answer. Check the address, and that the host&apos;s firewall lets qtretro in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/net/direct.py"/>
        <location filename="../../qtretro/net/knavalbattle.py"/>
        <source>{address} cannot be reached. Check that both computers are on the same network.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/net/direct.py"/>
        <source>The host did not let you in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/net/direct.py"/>
        <source>That game is taken. Ask the host to start another, or host one yourself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/net/direct.py"/>
        <source>Others are waiting to join that game. Try again in a moment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/net/direct.py"/>
        <source>The host has not answered. Try again when they are at their computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/net/direct.py"/>
        <source>The host cannot show your name. Choose another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/net/direct.py"/>
        <source>The host is not waiting to go on with this battle. Ask them to take it up, and try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/net/direct.py"/>
        <source>That game is gone. Ask the other player to host again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/net/frames.py"/>
        <location filename="../../qtretro/net/kmessage.py"/>
        <location filename="../../qtretro/net/wire.py"/>
        <source>a message is too long</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/net/frames.py"/>
        <source>a message was changed on its way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/net/frames.py"/>
        <source>the check words were tampered with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/net/kmessage.py"/>
        <location filename="../../qtretro/net/wire.py"/>
        <source>a message cannot be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/net/kmessage.py"/>
        <location filename="../../qtretro/net/wire.py"/>
        <source>a message is nested too deeply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/net/knavalbattle.py"/>
        <source>Port {port} is in use. Close the other game that is hosting.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/net/lobby.py"/>
        <source>The line has broken too often. Carry on with a new code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/net/lobby.py"/>
        <source>This battle has been taken up in another window. Carry on there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/net/mailbox_trouble.py"/>
        <source>The server&apos;s address cannot be used. It should look like ws://example.org:4000/v1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/net/mailbox_trouble.py"/>
        <source>A wss:// server needs TLS, which this computer lacks. Install OpenSSL, or use a ws:// server.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/net/mailbox_trouble.py"/>
        <source>This computer is not on a network. Connect it, and try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/net/mailbox_trouble.py"/>
        <source>The server {host} cannot be found. Check its address and your connection.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/net/mailbox_trouble.py"/>
        <source>No secure connection can be made to the server {host}. Check its address and this computer&apos;s clock.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/net/mailbox_trouble.py"/>
        <source>The server {host} does not answer. Try again later, or use another server.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/net/mailbox_trouble.py"/>
        <source>{host} does not answer as a mailbox server should. Check its address, or use another server.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/net/mailbox_trouble.py"/>
        <source>A message from the server {host} is too long. Try again, or use another server.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/net/mailbox_trouble.py"/>
        <source>More than two players have used this code. Start again with a new one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/net/mailbox_trouble.py"/>
        <source>The server {host} refuses, saying “{reason}”. Try again later, or use another server.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/net/numbering.py"/>
        <source>the two records of the battle do not agree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/net/numbering.py"/>
        <source>a message is out of order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/net/numbering.py"/>
        <source>messages came too fast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/net/pairing.py"/>
        <source>The code has expired. Start again with a new one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/net/pairing.py"/>
        <source>Nobody is waiting with the code {code}. Check its number, and that you both use the same server.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/net/pairing.py"/>
        <source>Someone has tried a wrong code. Host again for a new one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/net/pairing.py"/>
        <source>That code is wrong. Ask the other player to host again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/net/wire.py"/>
        <source>The other side is not qtretro.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/net/wire.py"/>
        <source>The other player has a newer qtretro. Update yours, and try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/net/wire.py"/>
        <source>The other player has an older qtretro, and needs to update it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/net/wire.py"/>
        <source>the player&apos;s name cannot be shown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/shell/about.py"/>
        <source>About {title}</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <location filename="../../qtretro/shell/dialogs.py"/>
        <source>Up to {n} character.|Up to {n} characters.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <location filename="../../qtretro/shell/game/calendar.py"/>
        <source>Today, {date}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/shell/game/calendar.py"/>
        <source>This day has yet to come.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/shell/game/calendar.py"/>
        <source>Begun, and not finished.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/shell/game/calendar.py"/>
        <source>Not played. You can play it late, but that does not mend a streak.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/shell/game/calendar.py"/>
        <source>Not played yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/shell/game/calendar.py"/>
        <source>&amp;Practise</source>
        <extracomment>One button is Play, Play Late or Practise. Give all three the same hot letter.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/shell/game/calendar.py"/>
        <source>&amp;Play Late</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/shell/game/daily_words.py"/>
        <source>d MMMM yyyy</source>
        <extracomment>A pattern for QDate, where d is the day, MMMM the month and yyyy the year.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/shell/game/daily_words.py"/>
        <source>{weekday} {date}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/shell/game/daily_words.py"/>
        <source>{month} {year}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/shell/game/daily_words.py"/>
        <source>Played late</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/shell/game/daily_words.py"/>
        <source>Mulligan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/shell/game/daily_words.py"/>
        <source>Under par</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/shell/game/daily_words.py"/>
        <source>Over par</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/shell/game/daily_words.py"/>
        <source>Not finished</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <location filename="../../qtretro/shell/game/daily_words.py"/>
        <source>{n} day|{n} days</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <location filename="../../qtretro/shell/game/daily_words.py"/>
        <source>{n} day in a row|{n} days in a row</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <location filename="../../qtretro/shell/game/figures.py"/>
        <source>en</source>
        <extracomment>The code of this language, which gives its decimal point and the names of its months.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/shell/game/history.py"/>
        <source>{key} sorts by {heading}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <location filename="../../qtretro/shell/game/history.py"/>
        <source>{games} game|{games} games</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <location filename="../../qtretro/shell/game/history_list.py"/>
        <source>Sorted by {heading}, descending.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/shell/game/history_list.py"/>
        <source>Sorted by {heading}, ascending.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/shell/game/top10.py"/>
        <source>helped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/shell/game/top10.py"/>
        <source>Erase this Top 10 ({name})? That cannot be undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/shell/game/top10.py"/>
        <source>Erase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/shell/game/trend_plot.py"/>
        <source>none yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/shell/game/trend_plot.py"/>
        <source>Plot. Left and Right step through your games.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/shell/game/trend_plot.py"/>
        <source>No games yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/shell/game/trend_plot.py"/>
        <source>After game {game} of {games}, on {date}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/shell/game/window.py"/>
        <source>&amp;Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/shell/help_reading.py"/>
        <source>Arrow keys read, and Tab finds the links</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/shell/help_reading.py"/>
        <source>{name}, link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/shell/language.py"/>
        <source>English</source>
        <extracomment>The name of your language in itself, such as Deutsch.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/shell/placement.py"/>
        <source>it lies off any screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/shell/placement.py"/>
        <source>a window&apos;s place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/storage/database.py"/>
        <source>it is damaged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/storage/database.py"/>
        <source>The file of saved games was damaged, and is now {file}. Your statistics and Top 10s are not affected.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/storage/files.py"/>
        <source>the disk is full, or that place is read-only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/storage/files.py"/>
        <source>that place is not there now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/storage/files.py"/>
        <source>it is not a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/storage/notices.py"/>
        <source>Could not read {place}: {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/storage/notices.py"/>
        <source>Cannot save to {place}: {cause}. You can play on, and qtretro will keep trying. To be sure of your new scores, use Export Records before you quit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/storage/notices.py"/>
        <source>Could not read {record}: {cause}. That record has been set aside, and the others are not affected.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/storage/notices.py"/>
        <source>A later version of qtretro saved {record}. That record is left as it is, and this version keeps one of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/storage/settings_file.py"/>
        <source>The original is now {file}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../qtretro/storage/settings_file.py"/>
        <source>The settings file was not read: it is over {size} MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <location filename="../../qtretro/storage/settings_file.py"/>
        <source>The settings file had {n} damaged line. The rest is kept.|The settings file had {n} damaged lines. The rest is kept.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>About</name>
    <message>
        <location filename="../../ui/about.ui"/>
        <source>About</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/about.ui"/>
        <source>Free software under the MIT licence.
Made with Qt, which is under the LGPL.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/about.ui"/>
        <source>OK</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/about.ui"/>
        <source>&amp;Rules</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Backs</name>
    <message>
        <location filename="../../ui/golf_backs.ui"/>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf_backs.ui"/>
        <source>Card backs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf_backs.ui"/>
        <source>OK</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf_backs.ui"/>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Calendar</name>
    <message>
        <location filename="../../ui/calendar.ui"/>
        <source>Calendar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/calendar.ui"/>
        <source>Previous month</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/calendar.ui"/>
        <source>Next month</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/calendar.ui"/>
        <source>&amp;Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/calendar.ui"/>
        <source>&amp;Copy Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/calendar.ui"/>
        <source>&amp;Today</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/calendar.ui"/>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/calendar.ui"/>
        <source>Streak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/calendar.ui"/>
        <source>Now:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/calendar.ui"/>
        <source>Best:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/calendar.ui"/>
        <source>Marks</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Chat</name>
    <message>
        <location filename="../../ui/destroyer_chat.ui"/>
        <source>Chat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_chat.ui"/>
        <source>What has been said</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_chat.ui"/>
        <source>&amp;Say:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_chat.ui"/>
        <source>Send</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_chat.ui"/>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Clear</name>
    <message>
        <location filename="../../ui/clear.ui"/>
        <source>Clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/clear.ui"/>
        <source>&amp;Yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/clear.ui"/>
        <source>&amp;No</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ControlPanel</name>
    <message>
        <location filename="../../ui/control_panel.ui"/>
        <source>Control Panel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/control_panel.ui"/>
        <source>Zoom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/control_panel.ui"/>
        <source>&amp;Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/control_panel.ui"/>
        <source>× &amp;1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/control_panel.ui"/>
        <source>× &amp;2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/control_panel.ui"/>
        <source>× &amp;3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/control_panel.ui"/>
        <source>× &amp;4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/control_panel.ui"/>
        <source>&amp;Colours:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/control_panel.ui"/>
        <source>&amp;Language:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/control_panel.ui"/>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/control_panel.ui"/>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/control_panel.ui"/>
        <source>&amp;Full screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/control_panel.ui"/>
        <source>A&amp;nimations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/control_panel.ui"/>
        <source>&amp;Volume:</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Course</name>
    <message>
        <location filename="../../ui/golf_course.ui"/>
        <source>Play a Course</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf_course.ui"/>
        <source>&amp;Course code:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf_course.ui"/>
        <source>&amp;Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf_course.ui"/>
        <source>It is on the scorecard of every round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf_course.ui"/>
        <source>OK</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf_course.ui"/>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DayResult</name>
    <message>
        <location filename="../../ui/destroyer_day.ui"/>
        <source>Battle of the Day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_day.ui"/>
        <source>OK</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_day.ui"/>
        <source>Copy &amp;Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_day.ui"/>
        <source>&amp;Calendar...</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_day.ui"/>
        <source>&amp;Debrief</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_day.ui"/>
        <source>&amp;Back to Your Battle</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Debrief</name>
    <message>
        <location filename="../../ui/destroyer_debrief.ui"/>
        <source>Debrief</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_debrief.ui"/>
        <source>Shot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_debrief.ui"/>
        <source>&amp;Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_debrief.ui"/>
        <source>Costly:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_debrief.ui"/>
        <source>Previous costly shot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_debrief.ui"/>
        <source>Next costly shot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_debrief.ui"/>
        <source>&amp;Close</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Destroyer</name>
    <message>
        <location filename="../../ui/destroyer.ui"/>
        <source>Destroyer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer.ui"/>
        <source>&amp;Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer.ui"/>
        <source>&amp;Skill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer.ui"/>
        <source>&amp;Options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer.ui"/>
        <source>&amp;Pace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer.ui"/>
        <source>&amp;First Shot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer.ui"/>
        <source>&amp;Hits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer.ui"/>
        <source>&amp;Sound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer.ui"/>
        <source>&amp;Daily</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer.ui"/>
        <source>Networ&amp;k</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer.ui"/>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer.ui"/>
        <source>Exp&amp;ort Records...</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer.ui"/>
        <source>I&amp;mport Records...</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer.ui"/>
        <source>&amp;Quick Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer.ui"/>
        <source>P&amp;encil Mark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer.ui"/>
        <source>Rem&amp;atch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer.ui"/>
        <source>&amp;History...</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer.ui"/>
        <source>Ran&amp;k...</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer.ui"/>
        <source>Admiral&apos;s &amp;Notes...</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer.ui"/>
        <source>&amp;Open Sea</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer.ui"/>
        <source>&amp;Players...</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer.ui"/>
        <source>&amp;Hidden</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer.ui"/>
        <source>&amp;Blind Salvo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer.ui"/>
        <source>&amp;Fire Again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer.ui"/>
        <source>&amp;Variant...</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer.ui"/>
        <source>&amp;Battle of the Day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer.ui"/>
        <source>&amp;Calendar...</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer.ui"/>
        <source>Copy &amp;Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer.ui"/>
        <source>&amp;Host a Game...</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer.ui"/>
        <source>&amp;Join a Game...</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer.ui"/>
        <source>&amp;Take Up the Battle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer.ui"/>
        <source>&amp;Chat...</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer.ui"/>
        <source>&amp;Resign...</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer.ui"/>
        <source>Set &amp;Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer.ui"/>
        <source>&amp;Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer.ui"/>
        <source>&amp;New Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer.ui"/>
        <source>E&amp;xit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer.ui"/>
        <source>&amp;Beginner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer.ui"/>
        <source>&amp;Intermediate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer.ui"/>
        <source>&amp;Expert</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer.ui"/>
        <source>F&amp;ull Screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer.ui"/>
        <source>&amp;Control Panel...</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer.ui"/>
        <source>&amp;My Shot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer.ui"/>
        <source>&amp;Your Shot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer.ui"/>
        <source>&amp;Ordered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer.ui"/>
        <source>&amp;Random</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer.ui"/>
        <source>&amp;Standard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer.ui"/>
        <source>Sal&amp;vo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer.ui"/>
        <source>O&amp;n</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer.ui"/>
        <source>O&amp;ff</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer.ui"/>
        <source>&amp;Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer.ui"/>
        <source>&amp;About Destroyer...</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer.ui"/>
        <source>&amp;Random Fleet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer.ui"/>
        <source>&amp;Last Fleet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer.ui"/>
        <source>Turn Shi&amp;p</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer.ui"/>
        <source>&amp;Top 10...</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer.ui"/>
        <source>Stat&amp;istics...</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer.ui"/>
        <source>&amp;Clear Statistics...</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer.ui"/>
        <source>&amp;Contents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer.ui"/>
        <source>&amp;Admiral</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer.ui"/>
        <source>&amp;Two Players</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer.ui"/>
        <source>Admiral &amp;Remembers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer.ui"/>
        <source>&amp;Slow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer.ui"/>
        <source>&amp;Quick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer.ui"/>
        <source>&amp;At Once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer.ui"/>
        <source>Ad&amp;vice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer.ui"/>
        <source>&amp;Debrief</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>File</name>
    <message>
        <location filename="../../ui/file.ui"/>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/file.ui"/>
        <source>File &amp;name:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/file.ui"/>
        <source>Files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/file.ui"/>
        <source>&amp;Folders:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/file.ui"/>
        <source>Documents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/file.ui"/>
        <source>OK</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/file.ui"/>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Golf</name>
    <message>
        <location filename="../../ui/golf.ui"/>
        <source>Golf Solitaire</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf.ui"/>
        <source>&amp;Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf.ui"/>
        <source>&amp;Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf.ui"/>
        <source>&amp;Stack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf.ui"/>
        <source>&amp;Caddie</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf.ui"/>
        <source>&amp;In a Review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf.ui"/>
        <source>&amp;Daily</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf.ui"/>
        <source>&amp;Round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf.ui"/>
        <source>&amp;Options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf.ui"/>
        <source>&amp;Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf.ui"/>
        <source>&amp;Difficulty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf.ui"/>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf.ui"/>
        <source>&amp;Export Records...</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf.ui"/>
        <source>I&amp;mport Records...</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf.ui"/>
        <source>&amp;New</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf.ui"/>
        <source>&amp;Restart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf.ui"/>
        <source>Se&amp;lect Deal...</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf.ui"/>
        <source>Deal of the Da&amp;y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf.ui"/>
        <source>&amp;Go Back a Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf.ui"/>
        <source>&amp;Top 10...</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf.ui"/>
        <source>&amp;Top 10</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf.ui"/>
        <source>Stat&amp;istics...</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf.ui"/>
        <source>&amp;Clear Statistics...</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf.ui"/>
        <source>&amp;Clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf.ui"/>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf.ui"/>
        <source>&amp;Draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf.ui"/>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf.ui"/>
        <source>&amp;Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf.ui"/>
        <source>&amp;Copy Position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf.ui"/>
        <source>&amp;Paste Position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf.ui"/>
        <source>Stack &amp;1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf.ui"/>
        <source>&amp;1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf.ui"/>
        <source>Stack &amp;2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf.ui"/>
        <source>&amp;2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf.ui"/>
        <source>Stack &amp;3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf.ui"/>
        <source>&amp;3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf.ui"/>
        <source>Stack &amp;4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf.ui"/>
        <source>&amp;4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf.ui"/>
        <source>Stack &amp;5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf.ui"/>
        <source>&amp;5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf.ui"/>
        <source>Stack &amp;6</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf.ui"/>
        <source>&amp;6</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf.ui"/>
        <source>Stack &amp;7</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf.ui"/>
        <source>&amp;7</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf.ui"/>
        <source>&amp;Hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf.ui"/>
        <source>P&amp;eek</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf.ui"/>
        <source>Re&amp;view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf.ui"/>
        <source>Hind&amp;sight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf.ui"/>
        <source>Hindsight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf.ui"/>
        <source>Cards &amp;Gone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf.ui"/>
        <source>&amp;History...</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf.ui"/>
        <source>H&amp;andicap...</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf.ui"/>
        <source>Play a &amp;Course...</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf.ui"/>
        <source>&amp;Any Deal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf.ui"/>
        <source>&amp;Winnable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf.ui"/>
        <source>&amp;Easy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf.ui"/>
        <source>&amp;Hard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf.ui"/>
        <source>Show &amp;Me</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf.ui"/>
        <source>Back to the Turning &amp;Point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf.ui"/>
        <source>&amp;Next Slip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf.ui"/>
        <source>Slip →</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf.ui"/>
        <source>P&amp;revious Slip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf.ui"/>
        <source>← Slip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf.ui"/>
        <source>Next &amp;Move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf.ui"/>
        <source>Move ↓</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf.ui"/>
        <source>Previous M&amp;ove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf.ui"/>
        <source>↑ Move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf.ui"/>
        <source>&amp;Play or Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf.ui"/>
        <source>Play/Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf.ui"/>
        <source>&amp;Calendar...</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf.ui"/>
        <source>Calendar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf.ui"/>
        <source>Copy &amp;Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf.ui"/>
        <source>Copy Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf.ui"/>
        <source>En&amp;d Review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf.ui"/>
        <source>End Review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf.ui"/>
        <source>Can I Still &amp;Win?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf.ui"/>
        <source>Play a R&amp;ound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf.ui"/>
        <source>Ne&amp;xt Hole</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf.ui"/>
        <source>&amp;Scorecard...</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf.ui"/>
        <source>&amp;Best Rounds...</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf.ui"/>
        <source>&amp;Back...</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf.ui"/>
        <source>&amp;Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf.ui"/>
        <source>F&amp;our-Colour Suits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf.ui"/>
        <source>&amp;Sound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf.ui"/>
        <source>&amp;Title Screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf.ui"/>
        <source>&amp;Full Screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf.ui"/>
        <source>&amp;Control Panel...</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf.ui"/>
        <source>&amp;Classic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf.ui"/>
        <source>&amp;Queens on Kings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf.ui"/>
        <source>&amp;Wrap Round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf.ui"/>
        <source>&amp;Contents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf.ui"/>
        <source>&amp;About...</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf.ui"/>
        <source>&amp;About</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Group</name>
    <message>
        <location filename="../../ui/manager_group.ui"/>
        <source>Games</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>HandOver</name>
    <message>
        <location filename="../../ui/destroyer_hand_over.ui"/>
        <source>Hand Over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_hand_over.ui"/>
        <source>&amp;Ready</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <location filename="../../ui/help.ui"/>
        <source>qtretro Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/help.ui"/>
        <source>&amp;Contents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/help.ui"/>
        <source>&amp;Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/help.ui"/>
        <source>Help page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/help.ui"/>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/help.ui"/>
        <source>&amp;Go</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/help.ui"/>
        <source>E&amp;xit</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <location filename="../../ui/history.ui"/>
        <source>History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/history.ui"/>
        <source>The list is empty. Finish a game, and it goes here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/history.ui"/>
        <source>To sort, click a heading or press its letter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/history.ui"/>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Host</name>
    <message>
        <location filename="../../ui/destroyer_host.ui"/>
        <source>Host a Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_host.ui"/>
        <source>Your &amp;name:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_host.ui"/>
        <source>Where is the other player?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_host.ui"/>
        <source>&amp;Same network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_host.ui"/>
        <source>&amp;Port:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_host.ui"/>
        <source>&amp;Anywhere, by code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_host.ui"/>
        <source>Ser&amp;ver:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_host.ui"/>
        <source>&amp;KNavalBattle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_host.ui"/>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_host.ui"/>
        <source>C&amp;hange...</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_host.ui"/>
        <source>&amp;Four ships</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_host.ui"/>
        <source>&amp;Ten ships</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_host.ui"/>
        <source>Ships &amp;may touch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_host.ui"/>
        <source>Host</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_host.ui"/>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Join</name>
    <message>
        <location filename="../../ui/destroyer_join.ui"/>
        <source>Join a Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_join.ui"/>
        <source>Your &amp;name:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_join.ui"/>
        <source>&amp;Games on this network:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_join.ui"/>
        <source>&amp;Code or address:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_join.ui"/>
        <source>Such as 7-harbour-anchor, 192.168.1.5 or kbattleship://192.168.1.5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_join.ui"/>
        <source>Ser&amp;ver for codes:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_join.ui"/>
        <source>Join</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_join.ui"/>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Knock</name>
    <message>
        <location filename="../../ui/destroyer_knock.ui"/>
        <source>A Knock at the Door</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_knock.ui"/>
        <source>If your friend&apos;s screen shows the same two words, nobody has come between you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_knock.ui"/>
        <source>&amp;Admit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_knock.ui"/>
        <source>&amp;Refuse</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Manager</name>
    <message>
        <location filename="../../ui/manager.ui"/>
        <source>Game Manager</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/manager.ui"/>
        <source>Minimized groups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/manager.ui"/>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/manager.ui"/>
        <source>&amp;Options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/manager.ui"/>
        <source>&amp;Window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/manager.ui"/>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/manager.ui"/>
        <source>&amp;Export Records...</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/manager.ui"/>
        <source>I&amp;mport Records...</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/manager.ui"/>
        <source>&amp;Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/manager.ui"/>
        <source>E&amp;xit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/manager.ui"/>
        <source>&amp;Control Panel...</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/manager.ui"/>
        <source>&amp;Arrange</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/manager.ui"/>
        <source>&amp;Contents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/manager.ui"/>
        <source>&amp;About Game Manager...</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Message</name>
    <message>
        <location filename="../../ui/message.ui"/>
        <source>qtretro</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/message.ui"/>
        <source>OK</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/message.ui"/>
        <source>&amp;Yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/message.ui"/>
        <source>&amp;No</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Name</name>
    <message>
        <location filename="../../ui/name.ui"/>
        <source>Top 10</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/name.ui"/>
        <source>Your &amp;name:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/name.ui"/>
        <source>OK</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/name.ui"/>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Notes</name>
    <message>
        <location filename="../../ui/destroyer_notes.ui"/>
        <source>Admiral&apos;s Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_notes.ui"/>
        <source>What I have noticed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_notes.ui"/>
        <source>On the map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_notes.ui"/>
        <source>&amp;All ships</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_notes.ui"/>
        <source>&amp;Carrier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_notes.ui"/>
        <source>&amp;Battleship</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_notes.ui"/>
        <source>C&amp;ruiser</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_notes.ui"/>
        <source>&amp;Submarine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_notes.ui"/>
        <source>&amp;Destroyer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_notes.ui"/>
        <source>F&amp;irst shots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_notes.ui"/>
        <source>OK</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_notes.ui"/>
        <source>&amp;Forget...</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Players</name>
    <message>
        <location filename="../../ui/destroyer_players.ui"/>
        <source>Players</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_players.ui"/>
        <source>Player &amp;1:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_players.ui"/>
        <source>Player &amp;2:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_players.ui"/>
        <source>OK</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_players.ui"/>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_players.ui"/>
        <source>&amp;New Match</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Record</name>
    <message>
        <location filename="../../ui/destroyer_statistics.ui"/>
        <source>Statistics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_statistics.ui"/>
        <source>Statistics for other rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_statistics.ui"/>
        <source>OK</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_statistics.ui"/>
        <source>&amp;Clear</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Score</name>
    <message>
        <location filename="../../ui/destroyer_score.ui"/>
        <source>Score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_score.ui"/>
        <source>Cells never fired at</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_score.ui"/>
        <source>Skill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_score.ui"/>
        <source>Hits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_score.ui"/>
        <source>Defeat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_score.ui"/>
        <source>× 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_score.ui"/>
        <source>OK</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_score.ui"/>
        <source>&amp;Rematch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_score.ui"/>
        <source>&amp;New Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_score.ui"/>
        <source>&amp;Debrief</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Scorecard</name>
    <message>
        <location filename="../../ui/golf_scorecard.ui"/>
        <source>Scorecard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf_scorecard.ui"/>
        <source>Eagle or better</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf_scorecard.ui"/>
        <source>Birdie</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf_scorecard.ui"/>
        <source>Bogey</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf_scorecard.ui"/>
        <source>Double bogey or worse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf_scorecard.ui"/>
        <source>Helped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf_scorecard.ui"/>
        <source>OK</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf_scorecard.ui"/>
        <source>&amp;Copy Code</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SelectDeal</name>
    <message>
        <location filename="../../ui/golf_select_deal.ui"/>
        <source>Select Deal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf_select_deal.ui"/>
        <source>&amp;Deal number:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf_select_deal.ui"/>
        <source>From 1 to 2147483647.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf_select_deal.ui"/>
        <source>OK</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf_select_deal.ui"/>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SetUp</name>
    <message>
        <location filename="../../ui/destroyer_set_up.ui"/>
        <source>Set Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_set_up.ui"/>
        <source>Ship</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_set_up.ui"/>
        <source>&amp;Carrier (5)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_set_up.ui"/>
        <source>&amp;Battleship (4)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_set_up.ui"/>
        <source>C&amp;ruiser (3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_set_up.ui"/>
        <source>S&amp;ubmarine (3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_set_up.ui"/>
        <source>Destro&amp;yer (2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_set_up.ui"/>
        <source>Fr&amp;igate (2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_set_up.ui"/>
        <source>Cor&amp;vette (2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_set_up.ui"/>
        <source>&amp;1st Boat (1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_set_up.ui"/>
        <source>&amp;2nd Boat (1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_set_up.ui"/>
        <source>&amp;3rd Boat (1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_set_up.ui"/>
        <source>&amp;4th Boat (1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_set_up.ui"/>
        <source>Direction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_set_up.ui"/>
        <source>&amp;North</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_set_up.ui"/>
        <source>&amp;East</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_set_up.ui"/>
        <source>Sou&amp;th</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_set_up.ui"/>
        <source>&amp;West</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_set_up.ui"/>
        <source>Rando&amp;m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_set_up.ui"/>
        <source>Last &amp;Fleet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_set_up.ui"/>
        <source>St&amp;art</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_set_up.ui"/>
        <source>C&amp;lose</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Statistics</name>
    <message>
        <location filename="../../ui/golf_statistics.ui"/>
        <source>Statistics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/golf_statistics.ui"/>
        <source>OK</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SystemMenu</name>
    <message>
        <location filename="../../ui/system_menu.ui"/>
        <source>&amp;Restore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/system_menu.ui"/>
        <source>&amp;Move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/system_menu.ui"/>
        <source>&amp;Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/system_menu.ui"/>
        <source>Mi&amp;nimize</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/system_menu.ui"/>
        <source>Ma&amp;ximize</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/system_menu.ui"/>
        <source>&amp;Close	Alt+F4</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Top10</name>
    <message>
        <location filename="../../ui/top10.ui"/>
        <source>Top 10</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/top10.ui"/>
        <source>The list is empty. Win a game, and your name goes here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/top10.ui"/>
        <source>OK</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/top10.ui"/>
        <source>&amp;Erase</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Trend</name>
    <message>
        <location filename="../../ui/trend.ui"/>
        <source>Trend</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/trend.ui"/>
        <source>OK</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Variant</name>
    <message>
        <location filename="../../ui/destroyer_variant.ui"/>
        <source>Variant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_variant.ui"/>
        <source>Preset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_variant.ui"/>
        <source>&amp;1992 rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_variant.ui"/>
        <source>&amp;Pencil and paper</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_variant.ui"/>
        <source>&amp;Quick battle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_variant.ui"/>
        <source>Ships</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_variant.ui"/>
        <source>&amp;Five</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_variant.ui"/>
        <source>&amp;Ten</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_variant.ui"/>
        <source>Fo&amp;ur</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_variant.ui"/>
        <source>Touching</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_variant.ui"/>
        <source>&amp;Allowed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_variant.ui"/>
        <source>Forbi&amp;dden</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_variant.ui"/>
        <source>Hits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_variant.ui"/>
        <source>&amp;Ordered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_variant.ui"/>
        <source>&amp;Random</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_variant.ui"/>
        <source>&amp;Hidden</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_variant.ui"/>
        <source>Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_variant.ui"/>
        <source>&amp;Standard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_variant.ui"/>
        <source>Sal&amp;vo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_variant.ui"/>
        <source>&amp;Blind Salvo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_variant.ui"/>
        <source>Fire A&amp;gain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_variant.ui"/>
        <source>OK</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_variant.ui"/>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Waiting</name>
    <message>
        <location filename="../../ui/destroyer_waiting.ui"/>
        <source>Waiting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_waiting.ui"/>
        <source>&amp;Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../../ui/destroyer_waiting.ui"/>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>

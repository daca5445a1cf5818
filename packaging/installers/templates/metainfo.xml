<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.qtretro.qtretro</id>
  <name>qtretro</name>
  <summary>@summary</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Two shareware classics, rebuilt in sixteen colours with the sound of a PC speaker. Both can
      be played by mouse, by keyboard or with a screen reader, and both save after every move.
    </p>
    <ul>
      <li>Golf Solitaire, with a caddie who knows the best score of every deal</li>
      <li>Destroyer, a battleship game against an Admiral who learns your habits, or a friend</li>
    </ul>
  </description>
  <launchable type="desktop-id">qtretro.desktop</launchable>
  @url
  <provides>
    <binary>qtretro</binary>
  </provides>
  <content_rating type="oars-1.1">
    <content_attribute id="social-chat">intense</content_attribute>
  </content_rating>
  <releases>
    <release version="@version" date="@date"/>
  </releases>
</component>

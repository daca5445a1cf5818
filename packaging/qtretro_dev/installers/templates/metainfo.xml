<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.qtretro.qtretro</id>
  <name>qtretro</name>
  @summaries
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    @about
    <ul>
      @golf
      @destroyer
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

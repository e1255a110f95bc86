<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="wayfinder">
  <schema id="org.wayfinder.Wayfinder" path="/org/wayfinder/Wayfinder/">
    <key name="recent-files" type="aay">
      <default>[]</default>
      <summary>The venues opened or saved most recently, newest first</summary>
    </key>
    <key name="units" type="s">
      <choices>
        <choice value="metric"/>
        <choice value="imperial"/>
      </choices>
      <default>'metric'</default>
      <summary>The units in which lengths are shown</summary>
    </key>
  </schema>
</schemalist>

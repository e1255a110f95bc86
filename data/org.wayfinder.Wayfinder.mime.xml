<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-wayfinder-venue+json">
    <comment>Wayfinder venue</comment>
    <sub-class-of type="application/json"/>
    <icon name="org.wayfinder.Wayfinder"/>
    <glob pattern="*.venue.json" weight="60"/>
    <magic priority="60">
      <match type="string" offset="0:64" value="&quot;wayfinder-venue&quot;"/>
    </magic>
  </mime-type>
</mime-info>

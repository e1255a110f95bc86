<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/wayfinder/Wayfinder/page">
    <file>address.js</file>
    <file>camera.js</file>
    <file>directions.js</file>
    <file>directory.js</file>
    <file>dom.js</file>
    <file>floor-plan.js</file>
    <file>floor-switcher.js</file>
    <file>geometry.js</file>
    <file>gestures.js</file>
    <file>guide.js</file>
    <file>index.html</file>
    <file>main.js</file>
    <file>map-view.js</file>
    <file>markers.js</file>
    <file>network.js</file>
    <file>page.css</file>
    <file>pen.js</file>
    <file>phrasebook.js</file>
    <file>queue.js</file>
    <file>route-line.js</file>
    <file>search-box.js</file>
    <file>sheet.js</file>
    <file>space.js</file>
  </gresource>
</gresources>

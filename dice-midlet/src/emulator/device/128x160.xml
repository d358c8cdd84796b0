<?xml version="1.0" encoding="UTF-8"?>
<device name="128x160" extends="/org/microemu/device/resizable/device.xml" xmlns="http://www.microemu.org/2.0.2/">
  <display resizable="true">
    <rectangle><x>0</x><y>0</y><width>128</width><height>160</height></rectangle>
    <paintable><x>0</x><y>0</y><width>128</width><height>160</height></paintable>
  </display>
</device>

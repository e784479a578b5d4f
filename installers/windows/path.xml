<!-- Goes into the feature of jpackage's own WiX source, which has no way to change the PATH. -->
<Component Id="CommandLine" Directory="INSTALLDIR" Guid="*">
  <RegistryValue Root="HKCU" Key="Software\Preceptor" Name="CommandLine" Type="integer" Value="1" KeyPath="yes"/>
  <Environment Id="Path" Name="PATH" Value="[INSTALLDIR]app\bin" Action="set" Part="last" System="no"/>
</Component>

; The Windows installer, for Inno Setup 6.3 or later. make.py defines Version, App and Icon.

[Setup]
AppId=Crownhead
AppName=Crownhead
AppVersion={#Version}
AppPublisher=The Crownhead project
DefaultDirName={autopf}\Crownhead
DisableProgramGroupPage=yes
; For this user alone unless they choose otherwise, so that no administrator is needed.
PrivilegesRequired=lowest
PrivilegesRequiredOverridesAllowed=dialog
ArchitecturesAllowed=x64compatible
ArchitecturesInstallIn64BitMode=x64compatible
MinVersion=10.0.17763
ChangesAssociations=yes
SetupIconFile={#Icon}
UninstallDisplayIcon={app}\crownhead.exe
SolidCompression=yes
WizardStyle=modern

[Languages]
Name: "en"; MessagesFile: "compiler:Default.isl"
Name: "es"; MessagesFile: "compiler:Languages\Spanish.isl"

[Tasks]
Name: "desktopicon"; Description: "{cm:CreateDesktopIcon}"; Flags: unchecked

[InstallDelete]
; An older version's libraries must not be mixed with these.
Type: filesandordirs; Name: "{app}\_internal"

[Files]
Source: "{#App}\*"; DestDir: "{app}"; Flags: ignoreversion recursesubdirs

[Icons]
Name: "{autoprograms}\Crownhead"; Filename: "{app}\crownhead.exe"
Name: "{autodesktop}\Crownhead"; Filename: "{app}\crownhead.exe"; Tasks: desktopicon

[Registry]
; Paint.NET also uses .pdn, so Crownhead joins the "Open with" list and does not take the type over.
Root: HKA; Subkey: "Software\Classes\.pdn\OpenWithProgids"; ValueType: string; ValueName: "Crownhead.pdn"; ValueData: ""; Flags: uninsdeletevalue
Root: HKA; Subkey: "Software\Classes\Crownhead.pdn"; ValueType: string; ValueData: "Draughts games"; Flags: uninsdeletekey
Root: HKA; Subkey: "Software\Classes\Crownhead.pdn\DefaultIcon"; ValueType: string; ValueData: "{app}\crownhead.exe,0"
Root: HKA; Subkey: "Software\Classes\Crownhead.pdn\shell\open\command"; ValueType: string; ValueData: """{app}\crownhead.exe"" ""%1"""
Root: HKA; Subkey: "Software\Classes\crownhead"; ValueType: string; ValueData: "URL:Crownhead invitation"; Flags: uninsdeletekey
Root: HKA; Subkey: "Software\Classes\crownhead"; ValueType: string; ValueName: "URL Protocol"; ValueData: ""
Root: HKA; Subkey: "Software\Classes\crownhead\DefaultIcon"; ValueType: string; ValueData: "{app}\crownhead.exe,0"
Root: HKA; Subkey: "Software\Classes\crownhead\shell\open\command"; ValueType: string; ValueData: """{app}\crownhead.exe"" ""%1"""

[Run]
; Installed for all users, it may be reached from the local network without the firewall's prompt.
Filename: "{sys}\netsh.exe"; Parameters: "advfirewall firewall add rule name=Crownhead dir=in action=allow program=""{app}\crownhead.exe"" profile=private remoteip=localsubnet"; Flags: runhidden; Check: IsAdminInstallMode
Filename: "{app}\crownhead.exe"; Description: "{cm:LaunchProgram,Crownhead}"; Flags: nowait postinstall skipifsilent

[UninstallRun]
Filename: "{sys}\netsh.exe"; Parameters: "advfirewall firewall delete rule name=Crownhead"; Flags: runhidden; RunOnceId: "Firewall"; Check: IsAdminInstallMode

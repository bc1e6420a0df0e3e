# Puts Escarmouche in this user's Start menu, and opens .escarmouche files with it. The folder stays where it is.
#   powershell -ExecutionPolicy Bypass -File install.ps1 [-Uninstall]
param([switch]$Uninstall)
$ErrorActionPreference = 'Stop'

$program = Join-Path $PSScriptRoot 'escarmouchew.exe'
$extension = 'HKCU:\Software\Classes\.escarmouche'
$type = 'HKCU:\Software\Classes\Escarmouche.Campaign'
$shortcut = Join-Path ([Environment]::GetFolderPath('Programs')) 'Escarmouche.lnk'

if ($Uninstall) {
    foreach ($path in $extension, $type, $shortcut) {
        if (Test-Path -LiteralPath $path) { Remove-Item -LiteralPath $path -Recurse }
    }
    $done = "Escarmouche has left your Start menu. Your campaigns and settings are kept, and you may delete $PSScriptRoot."
} else {
    if (-not (Test-Path -LiteralPath $program)) { throw "$program is missing. Run this script from the built folder." }
    New-Item $extension -Value 'Escarmouche.Campaign' -Force | Out-Null
    New-Item $type -Value 'Escarmouche campaign' -Force | Out-Null
    New-Item "$type\DefaultIcon" -Value "`"$program`",0" -Force | Out-Null
    New-Item "$type\shell\open\command" -Value "`"$program`" `"%1`"" -Force | Out-Null
    $link = (New-Object -ComObject WScript.Shell).CreateShortcut($shortcut)
    $link.TargetPath = $program
    $link.Save()
    $done = "Escarmouche is in your Start menu. Run this again if you move $PSScriptRoot."
}

# SHCNE_ASSOCCHANGED: Explorer reads the associations again.
$notify = '[DllImport("shell32.dll")] public static extern void SHChangeNotify(int change, uint flags, IntPtr a, IntPtr b);'
$shell = Add-Type -MemberDefinition $notify -Name Shell -Namespace Escarmouche -PassThru
$shell::SHChangeNotify(0x08000000, 0, [IntPtr]::Zero, [IntPtr]::Zero)
Write-Output $done

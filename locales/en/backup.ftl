### Exporting and restoring a backup.

backup-restored = The backup is restored. Added: { $added }. Already here: { $known }.
backup-restored-in-part = The backup is restored. Added: { $added }. Already here: { $known }. Could not be read: { $unreadable }.
backup-damaged = This backup is damaged or cut short. Nothing was changed.
backup-newer = This backup is from a newer release of Hansu. Update, then open it again.
backup-left-out = Games left out because they could not be read: { $count }.

backup-restored = 백업을 복원했습니다. 추가 { $added }개, 이미 있던 것 { $known }개.
backup-restored-in-part = 백업을 복원했습니다. 추가 { $added }개, 이미 있던 것 { $known }개. 읽지 못한 것 { $unreadable }개.
backup-damaged = 백업 파일이 손상되었거나 중간에 잘렸습니다. 아무것도 바꾸지 않았습니다.
backup-newer = 더 새로운 버전의 한수에서 만든 백업입니다. 업데이트한 뒤 다시 열어 주세요.
backup-left-out = 읽을 수 없는 기보 { $count }개는 빼고 내보냈습니다.

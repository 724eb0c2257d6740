"""What every service shares: artifacts, settings, vocabulary and stores."""

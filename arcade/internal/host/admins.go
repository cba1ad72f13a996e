package host

// HasAdmins reports whether any key is an admin's.
func (s *Service) HasAdmins() bool { return len(*s.admins.Load()) > 0 }

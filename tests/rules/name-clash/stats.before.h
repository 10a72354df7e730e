struct Stats { float accError() const; };

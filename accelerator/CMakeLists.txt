acc_ship(include/acc include/acc)

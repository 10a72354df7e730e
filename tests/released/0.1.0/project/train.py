import torch

torch.cuda.synchronize()
x = torch.ones(1, device="cuda").cuda()
print(x.is_cuda, torch.cuda.is_available(), torch.cuda.get_device_name())

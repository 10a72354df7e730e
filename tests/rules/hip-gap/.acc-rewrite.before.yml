backends: [cuda, cpu, hip]
